import { describe, expect, test } from "vitest";
import { type Catalogue, LANGUAGES, TAGS } from "./index";

const FILES = import.meta.glob<Catalogue>("./locales/*/*.json", { eager: true, import: "default" });
const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;
const english: Catalogue = Object.fromEntries(messagesOf("en").map(({ key, text }) => [key, text]));

/** Every message in a language's folder, without the fallback to English. */
function messagesOf(tag: string) {
  return Object.entries(FILES).flatMap(([path, catalogue]) => {
    const [folder, file] = path.split("/").slice(-2);
    if (folder !== tag) return [];
    return Object.entries(catalogue).map(([key, text]) => ({ file, key, text }));
  });
}

/** The placeholders, stray braces and tags of a text, each once. */
function placeholders(text: string): string[] {
  return [...new Set(text.match(/\{+\w*\}*|\}+|<\/?\w+>/g))].sort();
}

describe.each(TAGS)("%s", (tag) => {
  const messages = messagesOf(tag);
  const keysWhere = (isFaulty: (text: string, key: string) => boolean) =>
    messages.filter(({ text, key }) => isFaulty(text, key)).map(({ key }) => key);

  test("has the English keys in the same files, with its own plural categories", () => {
    const rules = new Intl.PluralRules(tag);
    const keysWith = (categories: string[]) =>
      messagesOf("en").flatMap(({ file, key }) =>
        categories.map((category) => `${file} ${key.replace(PLURAL_SUFFIX, `_${category}`)}`),
      );
    // Translators' tools may omit a category that is only for fractions or millions.
    const counts = Array.from({ length: 1000 }, (_, count) => rules.select(count));
    const required = new Set(keysWith([...new Set(counts), "other"]));
    const allowed = new Set(keysWith(rules.resolvedOptions().pluralCategories));
    const written = new Set(messages.map(({ file, key }) => `${file} ${key}`));
    expect({
      missing: [...required].filter((key) => !written.has(key)),
      extra: [...written].filter((key) => !allowed.has(key)),
    }).toEqual({ missing: [], extra: [] });
  });

  test("loads every file, and defines no key in two of them", async () => {
    const { default: first, deferred = {} } = await LANGUAGES[tag].load();
    const rest = await Promise.all(Object.values(deferred).map((load) => load()));
    const loaded = [...Object.values(first), ...rest].flatMap(Object.keys);
    expect([...new Set(loaded)].sort()).toEqual(messages.map(({ key }) => key).sort());
  });

  test("has no empty message", () => {
    expect(keysWhere((text) => text === "")).toEqual([]);
  });

  test("has the placeholders and tags of the English", () => {
    const differing = keysWhere((text, key) => {
      const original = english[key.replace(PLURAL_SUFFIX, "_other")] ?? text;
      // A form for a single number may spell it out or omit it.
      const optional = /_(zero|one|two)$/.test(key) ? "{{count}}" : "";
      const required = (source: string) => placeholders(source).filter((each) => each !== optional);
      return required(text).join() !== required(original).join();
    });
    expect(differing).toEqual([]);
  });

  test("writes every placeholder with double braces", () => {
    expect(keysWhere((text) => /[{}]/.test(text.replace(/\{\{\w+\}\}/g, "")))).toEqual([]);
  });

  test("uses Western digits", () => {
    expect(keysWhere((text) => /[٠-٩۰-۹]/.test(text))).toEqual([]);
  });
});

test("French has no-break spaces at its punctuation", () => {
  expect(messagesOf("fr").filter(({ text }) => / [:;!?»]|« /.test(text))).toEqual([]);
});
