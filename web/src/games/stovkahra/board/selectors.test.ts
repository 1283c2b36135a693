import { expect, test } from "vitest";
import type { StovkahraSheet, StovkahraView, Trick } from "../../../api/types";
import { bestSoFar, openCards, shownScores, winningCard } from "./selectors";

const TRICK = { leader: 3, cards: ["KH", "AH", "7S", "8H"], winner: 1 } as Trick;
const VIEW = {
  dealer: 2,
  deal_number: 2,
  open_cards: ["KH", "QC", "9D"],
  trump_card: "AS",
  tricks: [TRICK],
  trick: ["9D"],
  scores: [50, 91],
  earlier_scores: [50, 28],
  last_sheet: { deal_number: 1 },
} as StovkahraView;

test("open cards show until they are played", () => {
  expect([0, 1, 2, 3].map((seat) => openCards(VIEW, seat))).toEqual([[], [], ["AS"], ["QC"]]);
});

test("the winning card is counted from the leader", () => {
  expect(winningCard(TRICK)).toBe("7S");
});

test.each([
  ["9D", "9D"],
  ["9D AH TD", "TD"],
  ["KH AH 7S", "7S"],
  ["KH 7S JS TS", "JS"],
])("with spades as trumps, %s is being won by %s", (trick, best) => {
  expect(bestSoFar({ ...VIEW, trick: trick.split(" ") })).toBe(best);
});

test("without a running score, a deal's points show only once it is over", () => {
  const over = { ...VIEW, last_sheet: { deal_number: 2 } as StovkahraSheet };
  expect(shownScores(VIEW, true)).toEqual([50, 91]);
  expect(shownScores(VIEW, false)).toEqual([50, 28]);
  expect(shownScores(over, false)).toEqual([50, 91]);
});
