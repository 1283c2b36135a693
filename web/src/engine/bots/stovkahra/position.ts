/**
 * One deal of Stovkahra, for the search.
 *
 * A card is 8 * suit + rank index, and a set of cards has one bit for each. The suits are rotated so
 * that trumps are the last. Seats count from the first player.
 */

import type { StovkahraView } from "../../../api/types";
import { type Card, type Cards, SUITS, suit } from "../../games/cards";
import { RANKS, rankIndex, SEATS, TRICKS } from "../../games/stovkahra/rules";
import { bonus } from "../../games/stovkahra/tricks";

export const TRUMPS = 0xff << 24;
export const SEVENS = 0x01010101;
export const KINGS = SEVENS << 6;
export const ACES = SEVENS << 7;
const WHEN_VOID = ["trump", "overtrump", "free"];
const OVERTRUMP = 1;
const FREE = 2;

export const suitOf = (card: number) => 0xff << (card & 24);
/** The cards that beat this one when it is the best of a trick. */
export const beating = (card: number) => (suitOf(card) | TRUMPS) & (-2 << card);

export function cardIndex(card: Card, view: StovkahraView): number {
  const rotated = (SUITS.indexOf(suit(card)) - SUITS.indexOf(suit(view.trump_card)) + 3) % 4;
  return 8 * rotated + rankIndex(card);
}

export function toSet(cards: Cards, view: StovkahraView): number {
  return cards.reduce((set, card) => set | (1 << cardIndex(card, view)), 0);
}

/** A seat of the view, counted from the first player. */
export const placeOf = (seat: number, view: StovkahraView) => (seat - view.dealer + 3) % SEATS;

/** It changes as cards are played, since a rollout has no use for the earlier positions. */
export class Position {
  // For each seat: its cards, and those that public information cannot rule out.
  hands = [0, 0, 0, 0];
  possible = [0, 0, 0, 0];
  /** For each seat, the cards that it has shown, face up or as a rank that it declared. */
  shown = [0, 0, 0, 0];
  scores: [number, number] = [0, 0];
  whenVoid = 0;
  played = 0;
  tricks = 0;
  turn = 0;
  // The trick: how many cards it has, their points, the suit led, and its best card and its place.
  size = 0;
  stake = 0;
  led = 0;
  best = 0;
  bestPlace = 0;

  /** The position before the first lead, without the hands. */
  static start(view: StovkahraView): Position {
    const position = new Position();
    const faceUp = [toSet(view.open_cards, view), 0, 0, toSet([view.trump_card], view)];
    const closed = ~toSet([...view.open_cards, view.trump_card], view);
    position.whenVoid = WHEN_VOID.indexOf(view.rules.when_void);
    position.possible = faceUp.map((cards) => cards | closed);
    position.shown = faceUp.map((cards, place) =>
      view.declarations
        .filter(({ seat }) => placeOf(seat, view) === place)
        .reduce((shown, { rank }) => shown | ((SEVENS << RANKS.indexOf(rank)) & closed), cards),
    );
    return position;
  }

  /** A copy, with what is left in it of these dealt hands. */
  withHands(dealt: readonly number[]): Position {
    const copy: Position = Object.assign(new Position(), this);
    copy.hands = dealt.map((hand) => hand & ~this.played);
    copy.possible = [...this.possible];
    copy.scores = [...this.scores];
    return copy;
  }

  playable(hand = this.hands[this.turn] as number): number {
    if (!this.size) return hand;
    const following = hand & this.led;
    const due = following || (this.whenVoid === FREE ? 0 : hand & TRUMPS);
    return beating(this.best) & (this.whenVoid === OVERTRUMP ? due : following) || due || hand;
  }

  /** Whether this card would be the best of the trick so far. */
  takes(card: number): boolean {
    return !this.size || ((beating(this.best) >> card) & 1) === 1;
  }

  play(card: number): void {
    const seat = this.turn;
    this.hands[seat] = (this.hands[seat] as number) & ~(1 << card);
    this.possible[seat] = (this.possible[seat] as number) & ~this.ruledOut(card);
    this.played |= 1 << card;
    if (!this.size) this.led = suitOf(card);
    if (this.takes(card)) {
      this.best = card;
      this.bestPlace = this.size;
    }
    // The jack counts 3, and each higher card one more.
    if (card & 4) this.stake += (card & 7) - 1;
    this.turn = (seat + 1) & 3;
    if (++this.size < SEATS) return;
    this.turn = (this.turn + this.bestPlace) & 3;
    this.tricks++;
    this.scores[(this.turn & 1) as 0 | 1] += this.stake + bonus(this.tricks, (this.best & 7) === 0);
    this.size = this.stake = 0;
  }

  get isOver(): boolean {
    return this.tricks === TRICKS;
  }

  /** How far this seat's team is ahead. */
  leadOf(seat: number): number {
    return (seat & 1 ? -1 : 1) * (this.scores[0] - this.scores[1]);
  }

  /** The cards that the seat to move cannot hold, since this one is legal. */
  private ruledOut(card: number): number {
    if (!this.size) return 0;
    const unbeaten = this.takes(card) ? 0 : beating(this.best);
    if ((this.led >> card) & 1) return this.led & unbeaten;
    if (this.whenVoid === FREE) return this.led;
    if (card < 24) return this.led | TRUMPS;
    return this.led | (this.whenVoid === OVERTRUMP ? TRUMPS & unbeaten : 0);
  }
}
