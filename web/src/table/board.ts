import type { ComponentChild, ComponentChildren } from "preact";
import type { View } from "../api/types";
import type { Sound } from "./sounds";
import type { Voice } from "./voice";

/** What is happening on the felt, over and above the position. */
export interface Beat {
  /** The seat that new cards come from. The default is the dealer. */
  from?: number;
  /** The seat that collects the cards which leave. */
  to?: number;
  /** The card that is taking the others on show. */
  taker?: string;
  taken?: readonly string[];
  /** A feat, written large across the empty felt. */
  moment?: { title: string; detail: ComponentChild };
  notice?: ComponentChild;
}

/** One picture in the telling of a move. */
export interface Frame<V extends View = View> {
  view: V;
  beat?: Beat;
  /** Milliseconds until the next frame, at normal speed. */
  hold: number;
  sound?: Sound;
  /** For screen readers. */
  say?: ComponentChild;
  /** Opens the view's last score sheet. */
  sheet?: boolean;
}

export interface BoardProps<V extends View> {
  view: V;
  beat: Beat;
  voice: Voice;
  /** False while an earlier move is being sent or shown. */
  ready: boolean;
  /** Several moves are played in order, and stop at the first that fails. */
  onMove: (...moves: string[]) => void;
  /** Buttons beside the score. */
  tools: ComponentChildren;
  /** Replaces the board's own prompt. */
  status?: ComponentChildren;
  /** Replaces the board's own buttons. */
  actions?: ComponentChildren;
  /** Stands beside the buttons. */
  clock?: ComponentChildren;
  /** A passing line under the prompt. */
  news?: ComponentChildren;
  /** Takes the prompt's place until it is answered. */
  question?: ComponentChildren;
  /** The open chat, for which the rest makes room. */
  chat?: ComponentChildren;
  /** The coach's panel. It has the chat's place while that is closed. */
  coach?: ComponentChildren;
  /** Cards that the coach points at, in the hand or on the felt. */
  marked?: readonly string[] | undefined;
  /** Every seat's cards, to be shown face up. */
  hands?: readonly (readonly string[])[] | undefined;
}

export interface SheetProps<V extends View> {
  view: V;
  voice: Voice;
}

/** How a game is shown. Nothing behind this interface knows of the network. */
export interface GameBoard<V extends View> {
  Board(props: BoardProps<V>): ComponentChildren;
  Sheet(props: SheetProps<V>): ComponentChildren;
  /** Tells the one move from `before` to `after`; the last frame shows `after`. */
  script(before: V | null, after: V, voice: Voice): Frame<V>[];
}

export const HOLD = { travel: 380, capture: 700, deal: 750, notice: 1100, moment: 1400 };

/** `view` once `seat` has let go of `card`, with nobody to move while that is shown. */
export function released<V extends View>(view: V, seat: number, card: string): V {
  return {
    ...view,
    to_move: null,
    moves: [],
    hand: view.hand.filter((held) => held !== card),
    hand_sizes: view.hand_sizes.map((size, at) => (at === seat ? size - 1 : size)),
  };
}

export function isMyTurn(view: View): boolean {
  return view.seat !== null && view.to_move === view.seat;
}
