/** Stovkahra's moves as text. */

import type { Declaration } from "../../../api/types";
import { canonicalCard, type Move, normalize } from "../cards";
import { illegal, quote } from "../errors";
import { CARDS, RANK_NAMES } from "./rules";

export const PASS = "pass";
export const ENOUGH = "enough";
export const ADD = "add";
export const SUBTRACT = "subtract";
const DECLARE = "declare:";

export const declare = ({ count, rank }: Declaration): Move => `${DECLARE}${count}${rank}`;
export const isDeclaration = (move: Move) => move.startsWith(DECLARE);

/** Typed text as the product writes it, whether or not the move is legal. */
export function canonicalMove(text: string): Move {
  const typed = normalize(text);
  if ([PASS, ENOUGH, ADD, SUBTRACT].includes(typed.toLowerCase())) return typed.toLowerCase();
  const [, count, rank] = typed.match(/^DECLARE:?([0-9])(10|[2-9TJQKA])$/) ?? [];
  if (rank) return `${DECLARE}${count}${RANK_NAMES[rank] ?? rank}`;
  const card = canonicalCard(typed, RANK_NAMES);
  if (CARDS.includes(card)) return card;
  const moves = "a card from 7 to A such as AH, declare:3A, pass, enough, add and subtract";
  throw illegal("not_a_move", `${quote(text)} is not a move. Moves are ${moves}.`);
}
