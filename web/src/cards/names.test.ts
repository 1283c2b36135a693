import { afterEach, expect, test } from "vitest";
import { language, loadLanguage, t } from "../i18n";
import { cardName, cardText } from "./names";
import { indexLabel } from "./notation";

afterEach(async () => language.set(await loadLanguage("en")));

test("cards are named for the game and the suits in use", () => {
  expect(cardName("QH", "chkobba")).toBe("Mougira (8) of hearts");
  expect(cardName("QH", "stovkahra", "four-colour")).toBe("queen of hearts");
  expect(cardName("QC", "stovkahra", "german")).toBe("over-knave of acorns");
  expect(cardText("JD", "chkobba")).toBe("9♦\uFE0E");
});

test("a German knave has one name, and its own letter on the card", () => {
  expect(cardText("QD", "stovkahra", "german")).toBe("over-knave of bells");
  expect(cardText("JD", "stovkahra", "german")).toBe(cardName("JD", "stovkahra", "german"));
  expect([..."QJK"].map((rank) => indexLabel(rank, false, "german"))).toEqual(["O", "U", "K"]);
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
