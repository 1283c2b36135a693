import type { ComponentChild, ComponentChildren } from "preact";
import type { View } from "../api/types";
import type { TableLabels } from "./labels";
import type { Sound } from "./sounds";

/** The highlights and animation of a frame, in addition to its position. */
export interface Effects {
  /** The seat that new cards come from. The default is the dealer. */
  from?: number;
  /** The seat that collects the cards which leave. */
  to?: number;
  /** The card that is capturing or winning the others. */
  taker?: string;
  taken?: readonly string[];
  /** A large banner across the felt, such as for a chkobba. */
  celebration?: { title: string; detail: ComponentChild };
  notice?: ComponentChild;
}

/** One step in the animation of a move. */
export interface Frame<V extends View = View> {
  view: V;
  effects?: Effects;
  /** Milliseconds until the next frame, at normal speed. */
  hold: number;
  sound?: Sound;
  /** For screen readers. */
  announcement?: ComponentChild;
  /** Opens the view's last score sheet. */
  sheet?: boolean;
}

export interface BoardProps<V extends View> {
  view: V;
  effects: Effects;
  labels: TableLabels;
  /** False while an earlier move is being sent or animated. */
  ready: boolean;
  /** Several moves are played in order, and stop at the first that fails. */
  onMove: (...moves: string[]) => void;
  /** Buttons beside the score. */
  tools: ComponentChildren;
  /** Replaces the board's own prompt. */
  status?: ComponentChildren;
  /** Replaces the board's own buttons. */
  actions?: ComponentChildren;
  /** Shown beside the buttons. */
  clock?: ComponentChildren;
  /** A temporary message under the prompt. */
  eventLine?: ComponentChildren;
  /** Replaces the prompt until it is answered. */
  question?: ComponentChildren;
  /** The open chat panel. The board shrinks to fit it. */
  chat?: ComponentChildren;
  /** The coach's panel. It uses the chat's grid area while the chat is closed. */
  coach?: ComponentChildren;
  /** Cards that the coach highlights, in the hand or on the felt. */
  marked?: readonly string[] | undefined;
  /** Every seat's cards, to be shown face up. */
  hands?: readonly (readonly string[])[] | undefined;
}

export interface SheetProps<V extends View> {
  view: V;
  labels: TableLabels;
}

/** One number for each team. */
export type Pair = readonly [number, number];

/** How a match stands at its end. */
export interface Summary {
  scores: Pair;
  /** The last deal's points, which `scores` includes. Empty if that deal was not finished. */
  count: readonly { name: string; points: Pair }[];
  /** Set if matchsticks decide the match. `scores` is then that of the last game, named here. */
  series?: { matchsticks: Pair; game: string };
  remark?: ComponentChild;
}

/** A play that may be shown as the best of a match. */
export interface Highlight {
  seat: number;
  cards: readonly string[];
  taker?: string;
  /** Only for comparing plays. */
  worth: number;
  points?: number;
  title(labels: TableLabels): string;
}

/** A game's board, score sheet and animations. None of them uses the network. */
export interface GameBoard<V extends View> {
  Board(props: BoardProps<V>): ComponentChildren;
  Sheet(props: SheetProps<V>): ComponentChildren;
  summarise(view: V, labels: TableLabels): Summary;
  /** The scoring plays of the view's deal. */
  highlights(view: V): Highlight[];
  /** The frames of the one move from `before` to `after`. The last frame shows `after`. */
  framesFor(before: V | null, after: V, labels: TableLabels): Frame<V>[];
}

export const HOLD = { travel: 380, capture: 700, deal: 750, notice: 1100, celebration: 1400 };

/** `view` with `card` removed from `seat`'s hand, and with nobody to move. */
export function withoutCard<V extends View>(view: V, seat: number, card: string): V {
  return {
    ...view,
    to_move: null,
    moves: [],
    hand: view.hand.filter((held) => held !== card),
    hand_sizes: view.hand_sizes.map((size, at) => (at === seat ? size - 1 : size)),
  };
}

/** The style of a card of this width, placed within its parent. */
export function placeStyle(place: { left: number; top: number } | undefined, width: number) {
  return { left: `${place?.left ?? 0}px`, top: `${place?.top ?? 0}px`, width: `${width}px` };
}

export function isMyTurn(view: View): boolean {
  return view.seat !== null && view.to_move === view.seat;
}
