/** Chkobba's options, its cards, and what a card may take. */

import type { ChkobbaRules } from "../../../api/types";
import { type Card, type Cards, rank, SUITS } from "../cards";
import { checkChoice, checkRange } from "../options";

/** In order of value: the queen is 8 and the jack 9. */
const RANKS = "A234567QJK";
export const CARDS: Cards = [...RANKS].flatMap((each) => [...SUITS].map((suit) => each + suit));
export const RANK_NAMES = { 1: "A", 8: "Q", 9: "J", 10: "K", T: "K" };
export const HAYYA = "7D";
export const PLAYS = 36;
export const PACKET = 3;

export const value = (card: Card) => RANKS.indexOf(rank(card)) + 1;

export const DEFAULTS: ChkobbaRules = { players: 2, target: 21, margin: 1, cut_keep: false };

export function checkRules(rules: ChkobbaRules): void {
  checkChoice("players", rules.players, 2, 4);
  checkRange("target", rules.target, 1, 101);
  checkChoice("margin", rules.margin, 1, 2);
  checkChoice("cut_keep", rules.cut_keep, false, true);
}

/** By value, then by suit: the order of notation. */
export function inOrder(cards: Cards): Card[] {
  return [...cards].sort((one, other) => CARDS.indexOf(one) - CARDS.indexOf(other));
}

/** Each set of table cards that this card may take. An equal card rules out every sum. */
export function captures(card: Card, table: Cards): Card[][] {
  const sorted = inOrder(table);
  const equal = sorted.filter((each) => value(each) === value(card));
  return equal.length ? equal.map((each) => [each]) : sums(value(card), sorted);
}

function sums(total: number, cards: Cards): Card[][] {
  return cards.flatMap((card, place) => {
    if (value(card) >= total) return value(card) === total ? [[card]] : [];
    return sums(total - value(card), cards.slice(place + 1)).map((rest) => [card, ...rest]);
  });
}

/** Three or more of the four open cards share a value. */
export function mustRedeal(table: Cards): boolean {
  return table.some((card) => table.filter((other) => rank(other) === rank(card)).length >= 3);
}
