import { h } from "preact";
import { afterEach, expect, test } from "vitest";
import { cardName, cardText } from "./cards";
import { en } from "./en";
import { hasMessage, language, loadLanguage, matchLanguage, rich, t } from "./index";

afterEach(async () => language.set(await loadLanguage("en")));

test("slots are filled, and a value is never read as a slot", () => {
  expect(t("card.name", { rank: "{suit}", suit: "$&" })).toBe("{suit} of $&");
});

test("plurals follow the rules of the language", () => {
  const key = "options.matchsticks.brief";
  expect([1, 2].map((count) => t(key, { count }))).toEqual(["1 matchstick", "2 matchsticks"]);

  const forms = { one: "{count} brčko", few: "{count} brčka", other: "{count} brček" };
  language.set({ tag: "cs", dir: "ltr", messages: { ...en, [key]: forms } });
  expect([1, 2, 10].map((count) => t(key, { count }))).toEqual(["1 brčko", "2 brčka", "10 brček"]);
});

test("a component takes its slot's place in a message", () => {
  const game = h("bdi", null, "شكبّة");
  expect(rich("home.play.game", { game }).props.children).toEqual(["Play ", game, ""]);
});

test("the first wish that the club speaks is taken, or else English", () => {
  expect(matchLanguage(["de", "AR-tn", "fr"])).toBe("ar");
  expect(matchLanguage(["xx-YY", "constructor"])).toBe("en");
});

test("only the catalogue's own keys count as messages", () => {
  expect(["app.name", "constructor"].map(hasMessage)).toEqual([true, false]);
});

test("no key is defined in two areas, where one would silently win", () => {
  const areas = import.meta.glob<Record<string, object>>(["./en/*.ts", "!./en/index.ts"], {
    eager: true,
  });
  const keys = Object.values(areas).flatMap((area) => Object.values(area).flatMap(Object.keys));
  expect(keys.sort()).toEqual(Object.keys(en).sort());
});

test("cards are named for the game and the suits in use", () => {
  expect(cardName("QH", "chkobba")).toBe("Mougira (8) of hearts");
  expect(cardName("QH", "stovkahra", "four-colour")).toBe("queen of hearts");
  expect(cardName("QC", "stovkahra", "german")).toBe("over-knave of acorns");
  expect(cardText("JD", "chkobba")).toBe("9♦\uFE0E");
  expect(cardText("TD", "stovkahra", "german")).toBe("10 bells");
});
