import { afterEach, describe, expect, test } from "vitest";
import { cardName, cardText } from "./cards";
import { en } from "./en";
import { LANGUAGES, language, loadLanguage, type Message, TAGS, t } from "./index";

afterEach(async () => language.set(await loadLanguage("en")));

const english: Record<string, Message> = en;

function texts(message: Message): string[] {
  return typeof message === "string" ? [message] : Object.values(message);
}

/** The slots and tags of a text, each once. */
function marks(text: string): string[] {
  return [...new Set(text.match(/\{\w*\}?|<\/?\w+>/g))].sort();
}

describe.each(TAGS)("%s", async (tag) => {
  // As written, without the English that would stand in for a missing message.
  const files = Object.values((await LANGUAGES[tag].load()).areas).flatMap(Object.values);
  const written: [string, Message][] = files.flatMap((file) => Object.entries<Message>(file));
  const faulty = (isFaulty: (message: Message, original: Message) => boolean) =>
    written.filter(([key, own]) => isFaulty(own, english[key] ?? own)).map(([key]) => key);

  test("has every message once, and no other", () => {
    const keys = written.map(([key]) => key);
    expect({
      missing: Object.keys(en).filter((key) => !keys.includes(key)),
      extra: keys.filter((key, place) => !(key in en) || keys.indexOf(key) !== place),
      empty: faulty((message) => texts(message).includes("")),
    }).toEqual({ missing: [], extra: [], empty: [] });
  });

  test("has every plural form", () => {
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    // French keeps `many` for whole millions, which no card game reaches.
    const needed = pluralCategories.filter((form) => tag !== "fr" || form !== "many");
    const incomplete = faulty((message, original) =>
      typeof message === "string"
        ? typeof original !== "string"
        : needed.some((form) => !message[form]),
    );
    expect(incomplete).toEqual([]);
  });

  test("has the slots and tags of the English", () => {
    const differing = faulty((message, original) => {
      const wanted = marks(typeof original === "string" ? original : original.other);
      const forms = typeof message === "string" ? { other: message } : message;
      return Object.entries(forms).some(([form, text]) => {
        // A form for one number only may spell it out, or do without it.
        const optional = ["zero", "one", "two"].includes(form) ? "{count}" : "";
        const needed = (all: string[]) => all.filter((mark) => mark !== optional).join();
        return needed(marks(text)) !== needed(wanted);
      });
    });
    expect(differing).toEqual([]);
  });

  test("uses Western digits", () => {
    expect(faulty((message) => /[٠-٩۰-۹]/.test(texts(message).join()))).toEqual([]);
  });
});

test("a Czech suit agrees with its rank", async () => {
  language.set(await loadLanguage("cs"));
  const names = ["7D", "AH", "KS", "QC"].map((card) => cardName(card, "stovkahra"));
  expect(names).toEqual(["kárová sedma", "srdcové eso", "pikový král", "křížová dáma"]);
  expect(cardName("QC", "stovkahra", "german")).toBe("žaludový svršek");
});

test("Arabic counts in its six forms, and isolates what runs left to right", async () => {
  language.set(await loadLanguage("ar"));
  const counted = [1, 2, 3, 11].map((count) => t("stovkahra.matchsticks", { count }));
  expect(counted).toEqual(["عود واحد", "عودان", "3 أعواد", "11 عودًا"]);
  const card = cardText("7D", "chkobba");
  expect(t("chkobba.lay", { card })).toBe(`ارمِ \u2068${card}\u2069`);
  expect(cardName("7D", "chkobba")).toBe("سبعة ديناري");
});
