/** Stovkahra's options, its cards and its combinations. */

import type { Declaration, StovkahraRules } from "../../../api/types";
import { type Card, type Cards, rank, SUITS } from "../cards";
import { checkChoice, checkRange } from "../options";

/** Low to high. */
export const RANKS = "789TJQKA";
export const CARDS: Cards = [...SUITS].flatMap((suit) => [...RANKS].map((each) => each + suit));
export const RANK_NAMES: Record<string, string> = { 10: "T" };
export const SEATS = 4;
export const TRICKS = 8;
export const HUNDRED = 100;

const POINTS: Record<string, number> = { A: 6, K: 5, Q: 4, J: 3 };
export const points = (card: Card) => POINTS[rank(card)] ?? 0;
export const rankIndex = (card: Card) => RANKS.indexOf(rank(card));

/** The ranks that make a combination, in the order in which they are offered. */
export const COMBINATION_RANKS = "AKQJT7";
type Table = Record<string, Record<number, number>>;
const COURT = { 3: 6, 4: 12 };
const BOTH_TABLES = { A: { 3: 30, 4: 40 }, K: COURT, Q: COURT, J: COURT };
/** What three and four of a rank score. */
const COMBINATIONS: Record<StovkahraRules["combinations"], Table> = {
  club: { ...BOTH_TABLES, T: { 3: 12, 4: 20 }, 7: { 3: 6, 4: 10 } },
  sumice: { ...BOTH_TABLES, T: { 3: 10, 4: 20 }, 7: { 3: 10, 4: 20 } },
};

export const DEFAULTS: StovkahraRules = {
  matchsticks: 0,
  combinations: "club",
  when_void: "trump",
  shuffle: "game",
};

export function checkRules(rules: StovkahraRules): void {
  checkRange("matchsticks", rules.matchsticks, 0, 20);
  checkChoice("combinations", rules.combinations, "club", "sumice");
  checkChoice("when_void", rules.when_void, "trump", "overtrump", "free");
  checkChoice("shuffle", rules.shuffle, "game", "deal");
}

/** By suit, then low to high. */
export function inOrder(cards: Cards): Card[] {
  return CARDS.filter((card) => cards.includes(card));
}

/** Three cards each, then two, then three. `place` counts from the first player. */
export function dealtTo(deck: Cards, place: number): Card[] {
  const packet = (start: number, size: number) => deck.slice(start + size * place).slice(0, size);
  return [...packet(0, 3), ...packet(12, 2), ...packet(20, 3)];
}

/** What so many cards of a rank score, or 0 if they are no combination. */
export function combinationPoints(rules: StovkahraRules, named: string, count: number): number {
  return COMBINATIONS[rules.combinations][named]?.[count] ?? 0;
}

/** All that this hand could declare. Four of a kind is never offered as three. */
export function combinations(rules: StovkahraRules, seat: number, hand: Cards): Declaration[] {
  return [...COMBINATION_RANKS].flatMap((each) => {
    const count = hand.filter((card) => rank(card) === each).length;
    const points = combinationPoints(rules, each, count);
    return points ? [{ seat, count, rank: each, points }] : [];
  });
}
