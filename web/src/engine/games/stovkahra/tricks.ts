/** What may be played to a trick, who wins it, and what it scores. */

import type { Reason, Trick } from "../../../api/types";
import { type Card, type Cards, rank, SUIT_NAMES, suit, sum, without } from "../cards";
import { points, rankIndex, SEATS, TRICKS } from "./rules";

export function beats(card: Card, best: Card, trumps: string): boolean {
  return suit(card) === suit(best) ? rankIndex(card) > rankIndex(best) : suit(card) === trumps;
}

export function bestCard(trick: Cards, trumps: string): Card {
  return trick.reduce((best, card) => (beats(card, best, trumps) ? card : best));
}

/** The cards of this hand that may not be played, each with the duty that forbids it. */
export function refusals(
  hand: Cards,
  trick: Cards,
  trumps: string,
  whenVoid: string,
): Record<Card, Reason> {
  if (!trick[0]) return {};
  const led = suit(trick[0]);
  const best = bestCard(trick, trumps);
  const follows = hand.some((card) => suit(card) === led);
  const due = hand.filter((card) => suit(card) === (follows ? led : trumps));
  if (!follows && (whenVoid === "free" || !due.length)) return {};

  const name = SUIT_NAMES[led];
  const wrongSuit: Reason = follows
    ? { code: "must_follow", message: `You must follow ${name}.`, data: { suit: led } }
    : {
        code: "must_trump",
        message: `You have no ${name}, so you must trump (${SUIT_NAMES[trumps]}).`,
        data: { suit: led, trumps },
      };
  const tooLow: Reason = follows
    ? { code: "must_beat", message: `You must beat ${best}, since you can.`, data: { card: best } }
    : { code: "must_overtrump", message: `You must overtrump ${best}.`, data: { card: best } };
  const mustBeat = follows || whenVoid === "overtrump";
  const higher = due.filter((card) => mustBeat && beats(card, best, trumps));
  const refused = without(hand, higher.length ? higher : due);
  return Object.fromEntries(refused.map((card) => [card, due.includes(card) ? tooLow : wrongSuit]));
}

/** What the deal's trick of this number (from 1) scores besides its cards. */
export function bonus(number: number, bySeven: boolean): number {
  if (number === TRICKS) return bySeven ? 26 : 6;
  if (!bySeven) return 0;
  return number === 1 ? 52 : 10;
}

export function finish(number: number, leader: number, cards: Card[], trumps: string): Trick {
  const best = bestCard(cards, trumps);
  const bySeven = rank(best) === "7";
  return {
    leader,
    cards,
    winner: (leader + cards.indexOf(best)) % SEATS,
    card_points: sum(cards, points),
    bonus: bonus(number, bySeven),
    by_seven: bySeven,
  };
}
