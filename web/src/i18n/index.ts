/** Messages are in i18next's JSON v4 format: `{{name}}` placeholders and `key_one` plural forms. */
import { type ComponentChild, Fragment, h } from "preact";
import { createStore } from "../lib/store";
import { deferred as deferredEnglish, type EnglishKey, en } from "./locales/en";

type WithoutPluralSuffix<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;
export type MessageKey = WithoutPluralSuffix<EnglishKey>;
export type Params = Readonly<Record<string, string | number>>;
export type Catalogue = Readonly<Record<string, string>>;
export type LanguageTag = "en" | "fr" | "ar" | "cs";

interface Language {
  tag: LanguageTag;
  dir: "ltr" | "rtl";
  messages: Catalogue;
}

interface LanguageInfo {
  name: string;
  dir: Language["dir"];
  /** Resolves to the language's catalogues, by file name. Only lazy pages need the deferred ones. */
  load: () => Promise<{
    default: Record<string, Catalogue>;
    deferred?: Record<string, () => Promise<Catalogue>>;
  }>;
}

/** English is in the main bundle. Each other language is fetched when it is chosen. */
export const LANGUAGES: Record<LanguageTag, LanguageInfo> = {
  en: {
    name: "English",
    dir: "ltr",
    load: async () => ({ default: { en }, deferred: deferredEnglish }),
  },
  fr: { name: "Français", dir: "ltr", load: () => import("./locales/fr") },
  ar: { name: "العربية", dir: "rtl", load: () => import("./locales/ar") },
  cs: { name: "Čeština", dir: "ltr", load: () => import("./locales/cs") },
};
export const TAGS = Object.keys(LANGUAGES) as LanguageTag[];

export const language = createStore<Language>({ tag: "en", dir: "ltr", messages: en });

/** The first of `preferred` (such as "fr-TN") that has a translation, or else English. */
export function matchLanguage(preferred: readonly string[]): LanguageTag {
  const primary = preferred.map((locale) => locale.toLowerCase().split("-")[0]);
  return primary.map((wanted) => TAGS.find((tag) => tag === wanted)).find(Boolean) ?? "en";
}

/** The deferred files whose names contain one of these are loaded. */
const deferredWanted = new Set<string>();

export async function loadLanguage(tag: LanguageTag): Promise<Language> {
  const { dir, load } = LANGUAGES[tag];
  const { default: first, deferred = {} } = await load();
  const rest = Object.entries(deferred)
    .filter(([file]) => [...deferredWanted].some((part) => file.includes(part)))
    .map(([, loadFile]) => loadFile());
  const catalogues = [...Object.values(first), ...(await Promise.all(rest))];
  return { tag, dir, messages: Object.assign({}, en, ...catalogues) };
}

/** Adds the messages that the first card does not need, to this language and to any chosen later. */
export async function loadDeferredMessages(onlyFile = ""): Promise<void> {
  deferredWanted.add(onlyFile);
  const loaded = await loadLanguage(language.get().tag);
  // A call for more files may have finished first.
  const { tag, messages } = language.get();
  if (loaded.tag === tag)
    language.set({ ...loaded, messages: { ...messages, ...loaded.messages } });
}

export function hasMessage(key: string): key is MessageKey {
  const { messages } = language.get();
  return Object.hasOwn(messages, key) || Object.hasOwn(messages, `${key}_other`);
}

function template(key: MessageKey, count: unknown): string {
  const { tag, messages } = language.get();
  const pluralKey = () => `${key}_${new Intl.PluralRules(tag).select(Number(count))}`;
  return messages[key] ?? messages[pluralKey()] ?? messages[`${key}_other`] ?? key;
}

/** In right-to-left text, a Latin name or a sum such as "7♦ + 1♣" must keep its own order. */
function isolate<T>(value: T): string | T {
  const leftToRight = typeof value === "string" && /[\p{Script=Latin}\p{N}\p{S}]/u.test(value);
  return leftToRight && language.get().dir === "rtl" ? `\u2068${value}\u2069` : value;
}

/** In right-to-left text, "+10" would be drawn as "10+". */
function isolateSigns(text: string): string {
  if (language.get().dir === "ltr") return text;
  return text.replace(/[+−](\d+|\{\{\w+\}\})/g, "\u2066$&\u2069");
}

/** A placeholder that has no parameter is rendered as `{name}`. */
function interpolate<T>(key: MessageKey, params: Readonly<Record<string, T>>): (string | T)[] {
  // Splitting on a captured group puts the placeholders' names at the odd indexes.
  return isolateSigns(template(key, params.count))
    .split(/\{\{(\w+)\}\}/)
    .map((part, index) => (index % 2 === 0 ? part : isolate(params[part] ?? `{${part}}`)));
}

/** A message as plain text. The `count` parameter chooses the plural form. */
export function t(key: MessageKey, params: Params = {}): string {
  return interpolate(key, params).join("");
}

/** A message whose parameters may be components: `rich("x.took", { name: <bdi>…</bdi> })`. */
export function rich(key: MessageKey, params: Readonly<Record<string, ComponentChild>>) {
  const parts = interpolate(key, params);
  // A line may break on either side of a drawn card, which would strand its brackets.
  for (let at = 1; at < parts.length; at += 2) {
    const [before, value, after] = [String(parts[at - 1]), parts[at], String(parts[at + 1])];
    if (typeof value === "object" && before.endsWith("(") && after.startsWith(")")) {
      const whole = h("span", { class: "unbroken" }, "(", value, ")");
      parts.splice(at - 1, 3, before.slice(0, -1), whole, after.slice(1));
    }
  }
  return h(Fragment, null, ...parts);
}

/** The locale for dates and numbers. Tunisia has its own month names, and a decimal comma. */
export function formatLocale(): string {
  const { tag } = language.get();
  return tag === "ar" ? "ar-TN" : tag;
}

/** "a, b and c", or "a, b or c" for a disjunction. */
export function list(items: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(language.get().tag, { type }).format(items);
}

/** A link to send to someone. The server words its preview in chat apps in this language. */
export function withLanguage(url: string): string {
  const { tag } = language.get();
  return tag === "en" ? url : url.replace(/#|$/, `?lang=${tag}$&`);
}
