import { type ComponentChild, Fragment, h } from "preact";
import { createStore } from "../store";
import { en } from "./en";

/** Text with `{name}` slots, or one text per plural form, chosen by the `count` parameter. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof en;
type Catalogue = Record<MessageKey, Message>;
export type Params = Readonly<Record<string, string | number>>;

/** A language's files, each exporting one object of messages. */
export type Areas = Record<string, Record<string, Partial<Catalogue>>>;

export type LanguageTag = "en" | "fr" | "ar" | "cs";

interface Language {
  tag: LanguageTag;
  dir: "ltr" | "rtl";
  messages: Catalogue;
}

interface Offer {
  name: string;
  dir: Language["dir"];
  load: () => Promise<{ areas: Areas }>;
}

/** English is built in. Any other language is one file, fetched when it is chosen. */
export const LANGUAGES: Record<LanguageTag, Offer> = {
  en: { name: "English", dir: "ltr", load: async () => ({ areas: { en: { en } } }) },
  fr: { name: "Français", dir: "ltr", load: () => import("./fr") },
  ar: { name: "العربية", dir: "rtl", load: () => import("./ar") },
  cs: { name: "Čeština", dir: "ltr", load: () => import("./cs") },
};

export const TAGS = Object.keys(LANGUAGES) as LanguageTag[];

export const language = createStore<Language>({ tag: "en", dir: "ltr", messages: en });

/** The first of `wishes` (such as "fr-TN") that the club speaks, or else English. */
export function matchLanguage(wishes: readonly string[]): LanguageTag {
  const spoken = wishes.map((wish) => TAGS.find((tag) => tag === wish.toLowerCase().split("-")[0]));
  return spoken.find(Boolean) ?? "en";
}

export async function loadLanguage(tag: LanguageTag): Promise<Language> {
  const { dir, load } = LANGUAGES[tag];
  const parts = Object.values((await load()).areas).flatMap(Object.values);
  return { tag, dir, messages: Object.assign({}, en, ...parts) };
}

export function hasMessage(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

function template(key: MessageKey, count: unknown): string {
  const { tag, messages } = language.get();
  const message = messages[key];
  if (typeof message === "string") return message;
  return message[new Intl.PluralRules(tag).select(Number(count))] ?? message.other;
}

/** In right-to-left text, a Latin name or a sum such as "7♦ + 1♣" must keep its own order. */
function isolate<T>(value: T): string | T {
  const foreign = typeof value === "string" && /[\p{Script=Latin}\p{N}\p{S}]/u.test(value);
  return foreign && language.get().dir === "rtl" ? `\u2068${value}\u2069` : value;
}

function fill<T>(key: MessageKey, params: Readonly<Record<string, T>>): (string | T)[] {
  // Splitting on a captured group puts the slots' names at the odd places.
  return template(key, params.count)
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : isolate(params[part] ?? `{${part}}`)));
}

/** A message as plain text. */
export function t(key: MessageKey, params: Params = {}): string {
  return fill(key, params).join("");
}

/** A message whose slots may hold components: `rich("x.took", { name: <bdi>…</bdi> })`. */
export function rich(key: MessageKey, params: Readonly<Record<string, ComponentChild>>) {
  return h(Fragment, null, ...fill(key, params));
}

/** "a, b and c", or "a, b or c" for a disjunction. */
export function list(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language.get().tag, { type }).format(items);
}
