/** What every game provides. */

import type { GameId } from "../../api/games";
import type { View } from "../../api/types";
import type { Card, Cards, Move, Pair } from "./cards";
import type { Pack } from "./shuffle";

export type Rules = View["rules"];
export type Sheet = NonNullable<View["last_sheet"]>;

/** A position with all its hidden cards. It never changes. */
export interface State {
  readonly toMove: number | null;
  readonly scores: Pair;
  readonly matchsticks: Pair;
  readonly winner: number | null;
  /** From 1. A deck that is thrown in and dealt again does not count. */
  readonly dealNumber: number;
  readonly lastSheet: Sheet | null;
  /** Whether the moves of earlier deals help to locate this deal's hidden cards. */
  readonly earlierDealsRevealCards: boolean;
  /** What must be dealt before anyone can move, if anything. */
  readonly pack: Pack | null;
  deal(deck: Cards): State;
  legalMoves(): Move[];
  /** The legal move that this text means. Throws IllegalMove. */
  parse(text: string): Move;
  /** Takes a move from `legalMoves` or `parse`, and does not check it again. */
  play(move: Move): State;
  view(seat: number | null): View;
}

export interface Game<R extends Rules = Rules> {
  name: GameId;
  cards: readonly Card[];
  defaults: R;
  /** Throws BadOption. */
  checkRules(rules: R): void;
  players(rules: R): number;
  /** The position before the first deal. */
  start(rules: R, dealer: number): State;
  /** Whether a move is only a part of its seat's turn, as a declaration is. */
  keepsTurn(move: Move): boolean;
}

/** A copy of an immutable object, with some fields changed. */
export function replace<T extends object>(value: T, changes: Partial<T>): T {
  return Object.assign(Object.create(Object.getPrototypeOf(value)), value, changes);
}
