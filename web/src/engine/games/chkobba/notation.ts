/** Chkobba's moves as text, and the rule that a wrong one breaks. */

import type { Card, Cards, Move } from "../cards";
import { CARD_PATTERN, canonicalCard, normalize, sum } from "../cards";
import { illegal, quote } from "../errors";
import { captures, inOrder, RANK_NAMES, value } from "./rules";

export const KEEP = "keep";
export const TABLE = "table";

const CARD = new RegExp(CARD_PATTERN, "g");
const PLAY = new RegExp(`^${CARD_PATTERN}(?::${CARD_PATTERN}(?:[+,]?${CARD_PATTERN})*)?$`);

export function write(card: Card, takes: Cards): Move {
  return takes.length ? `${card}:${takes.join("+")}` : card;
}

/** The card and what it takes, from a move as `write` spells it. */
export function split(move: Move): [Card, Card[]] {
  const [card = "", ...takes] = move.split(/[:+]/);
  return [card, takes];
}

export function parseCut(text: string): Move {
  const word = normalize(text).toLowerCase();
  if (word === KEEP || word === TABLE) return word;
  throw illegal("must_cut", "First decide on the cut card: keep or table.");
}

export function parsePlay(text: string, hand: Cards, table: Cards): Move {
  const typed = normalize(text);
  if ([KEEP, TABLE].includes(typed.toLowerCase())) {
    throw illegal("no_cut_card", "There is no cut card to decide on now: play a card.");
  }
  if (!PLAY.test(typed)) {
    const message = `${quote(text)} is not a move. Lay with 5C, or capture with 7D:2S+5H.`;
    throw illegal("not_a_move", message);
  }
  const cards = typed.match(CARD) ?? [];
  const [card = "", ...named] = cards.map((each) => canonicalCard(each, RANK_NAMES));
  if (!hand.includes(card)) throw illegal("not_in_hand", `${card} is not in your hand.`, { card });
  const allowed = captures(card, table);
  if (named.length) return write(card, checked(card, named, table, allowed));
  if (allowed.length > 1) {
    const moves = allowed.map((takes) => write(card, takes)).join(", ");
    const message = `${card} must take, and has several captures. Choose one: ${moves}.`;
    throw illegal("choose_capture", message, { card, moves });
  }
  return write(card, allowed[0] ?? []);
}

function checked(card: Card, named: Cards, table: Cards, allowed: readonly Cards[]): Cards {
  for (const each of named) {
    if (!table.includes(each)) {
      throw illegal("not_on_table", `${each} is not on the table.`, { card: each });
    }
    if (named.indexOf(each) !== named.lastIndexOf(each)) {
      throw illegal("taken_twice", `${each} can be taken only once.`, { card: each });
    }
  }
  const takes = inOrder(named);
  if (allowed.some((each) => each.join() === takes.join())) return takes;
  if (allowed[0]?.length === 1) {
    const rule = `An equal card is on the table, so ${card} must take exactly one`;
    const message = `${rule}: ${allowed.join(" or ")}. No sum is allowed then.`;
    throw illegal("equal_first", message, { card });
  }
  const total = String(sum(takes, value));
  const rule = `${card} takes cards that add up to ${value(card)}`;
  throw illegal("wrong_sum", `${rule}, but ${takes.join("+")} makes ${total}.`, { card, total });
}
