import { h } from "preact";
import { afterEach, expect, test } from "vitest";
import { hasMessage, language, loadLanguage, matchLanguage, rich, t } from "./index";

afterEach(async () => language.set(await loadLanguage("en")));

test("placeholders are filled, and a value is never read as one", () => {
  expect(t("card.name", { rank: "{{suit}}", suit: "$&" })).toBe("{{suit}} of $&");
});

test("plurals follow the rules of the language", async () => {
  const key = "options.matchsticks.brief";
  expect([1, 2].map((count) => t(key, { count }))).toEqual(["1 matchstick", "2 matchsticks"]);

  language.set(await loadLanguage("cs"));
  expect([1, 2, 10].map((count) => t(key, { count }))).toEqual(["1 brčko", "2 brčka", "10 brček"]);
});

test("a component can fill a placeholder", () => {
  const game = h("bdi", null, "شكبّة");
  expect(rich("home.play.game", { game }).props.children).toEqual(["Play ", game, ""]);
});

test("a component stays on one line with its brackets", () => {
  const card = h("i", null);
  expect(rich("table.computer.named", { name: "A", level: card }).props.children).toMatchObject([
    "",
    "A",
    " ",
    { props: { class: "unbroken", children: ["(", card, ")"] } },
    "",
  ]);
});

test("the first preferred language that has a translation is chosen, or else English", () => {
  expect(matchLanguage(["de", "AR-tn", "fr"])).toBe("ar");
  expect(matchLanguage(["xx-YY", "constructor"])).toBe("en");
});

test("only the catalogue's own keys count as messages", () => {
  expect(["app.name", "table.cards", "constructor"].map(hasMessage)).toEqual([true, true, false]);
});
