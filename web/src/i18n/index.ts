import { type ComponentChild, Fragment, h } from "preact";
import { createStore } from "../store";
import { en } from "./en";

/** Text with `{name}` slots, or one text per plural form, chosen by the `count` parameter. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type MessageKey = keyof typeof en;
export type Catalogue = Record<MessageKey, Message>;
export type Params = Readonly<Record<string, string | number>>;

export interface Language {
  tag: string;
  dir: "ltr" | "rtl";
  messages: Catalogue;
}

const english: Language = { tag: "en", dir: "ltr", messages: en };

/** English is built in. Another language is a dynamic import here, fetched when it is chosen. */
const loaders: Record<string, () => Promise<Language>> = { en: async () => english };

export const language = createStore(english);

/** Switches to the first of `tags` (such as "fr-TN") that has a catalogue. */
export async function chooseLanguage(tags: readonly string[]): Promise<void> {
  const loader = tags.map((tag) => loaders[tag.replace(/-.*/, "")]).find(Boolean);
  language.set((await loader?.()) ?? english);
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

function fill<T>(key: MessageKey, params: Readonly<Record<string, T>>): (string | T)[] {
  // Splitting on a captured group puts the slots' names at the odd places.
  return template(key, params.count)
    .split(/\{(\w+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : (params[part] ?? `{${part}}`)));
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
