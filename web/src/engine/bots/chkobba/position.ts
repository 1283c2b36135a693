/**
 * One hand of Chkobba, for the search.
 *
 * Only diamonds differ from other suits, so a set of cards is ten octal digits, one for each value:
 * how many plain cards it has, plus 4 for the diamond. Sets are joined and split by + and -. Seats
 * count from the first player: the seat to move is `plays % players`, and its team is `plays % 2`.
 */

import { type Cards, type Pair, suit, sum } from "../../games/cards";
import { PACKET, PLAYS, value } from "../../games/chkobba/rules";
import { popcount } from "../bits";

const ALL = 0o7777777777;
export const DIAMONDS = 0o4444444444;
export const ofValue = (worth: number) => 7 << (3 * worth - 3);
export const SIXES = ofValue(6);
export const SEVENS = ofValue(7);
export const HAYYA = SEVENS & DIAMONDS;

export const size = (cards: number) => popcount(cards) + popcount(cards & 0o2222222222);
/** How many cards of this value the set has. */
export const countOf = (cards: number, worth: number) =>
  ((cards >> (3 * worth - 3)) & 3) + ((cards >> (3 * worth - 1)) & 1);
export const toSet = (cards: Cards) =>
  sum(cards, (card) => (suit(card) === "D" ? 4 : 1) << (3 * value(card) - 3));

/** What can be taken from a table. Lists are indexed by the capturing card's value. */
export interface Table {
  cards: number;
  total: number;
  captures: number[][];
  /** The cards that would take something, and those that match a sum of two or more. */
  capturing: number;
  summed: number;
}

const MAX_TABLES = 20_000;
const tables = new Map<number, Table>();

function tableOf(cards: number): Table {
  const known = tables.get(cards);
  if (known) return known;
  const captures = Array.from({ length: 11 }, (): number[] => []);
  const table = { cards, total: 0, captures, capturing: 0, summed: 0 };

  function addSubsets(takes: number, total: number, from: number): void {
    for (let worth = from; total + worth <= 10; worth++) {
      const lying = (cards >> (3 * worth - 3)) & 7;
      for (let digit = 1; digit <= lying; digit++) {
        const reached = total + worth * size(digit);
        if ((digit & 3) > (lying & 3) || reached > 10) continue;
        const subset = takes + (digit << (3 * worth - 3));
        const isSum = reached > worth;
        if (isSum) table.summed |= ofValue(reached);
        // An equal card rules out every sum.
        if (!isSum || !(cards & ofValue(reached))) captures[reached]?.push(subset);
        table.capturing |= ofValue(reached);
        addSubsets(subset, reached, worth + 1);
      }
    }
  }

  addSubsets(0, 0, 1);
  for (let worth = 1; worth <= 10; worth++) table.total += worth * countOf(cards, worth);
  if (tables.size >= MAX_TABLES) tables.clear();
  tables.set(cards, table);
  return table;
}

/** The public state. `pile` and `chkobbas` belong to the first player's team. */
export interface Position {
  players: number;
  plays: number;
  table: Table;
  pile: number;
  otherPile: number;
  chkobbas: number;
  otherChkobbas: number;
  lastCapturer: number;
  /** For each seat, the cards that could have captured when it laid one in this packet. */
  passed: readonly number[];
}

export interface Play {
  card: number;
  takes: number;
}

const NONE_PASSED = [0, 0, 0, 0];
const LAYING = [0];

export function opening(players: number, cards: number): Position {
  const piles = { pile: 0, otherPile: 0, chkobbas: 0, otherChkobbas: 0, lastCapturer: 0 };
  return { players, plays: 0, table: tableOf(cards), ...piles, passed: NONE_PASSED };
}

export function unseenBy({ table, pile, otherPile }: Position, hand: number): number {
  return ALL - table.cards - pile - otherPile - hand;
}

export function listPlays({ table }: Position, hand: number): Play[] {
  const plays: Play[] = [];
  for (let worth = 1, rest = hand; rest; worth++, rest >>= 3) {
    if (!(rest & 7)) continue;
    const captures = table.captures[worth] as number[];
    for (const takes of captures.length ? captures : LAYING) {
      if (rest & 3) plays.push({ card: 1 << (3 * worth - 3), takes });
      if (rest & 4) plays.push({ card: 4 << (3 * worth - 3), takes });
    }
  }
  return plays;
}

export function play(position: Position, { card, takes }: Play): Position {
  const { players, plays, table } = position;
  const team = plays & 1;
  const won = takes && takes + card;
  const swept = +(takes > 0 && takes === table.cards && plays < PLAYS - 1);
  let { passed } = position;
  if ((plays + 1) % (PACKET * players) === 0) passed = NONE_PASSED;
  else if (!takes) {
    passed = passed.map((cards, seat) =>
      seat === plays % players ? cards | table.capturing : cards,
    );
  }
  return {
    players,
    plays: plays + 1,
    table: tableOf(takes ? table.cards - takes : table.cards + card),
    pile: position.pile + (team ? 0 : won),
    otherPile: position.otherPile + (team ? won : 0),
    chkobbas: position.chkobbas + (team ? 0 : swept),
    otherChkobbas: position.otherChkobbas + (team ? swept : 0),
    lastCapturer: takes ? team : position.lastCapturer,
    passed,
  };
}

/** The count after the last play, the first player's team first. */
export function points(position: Position): Pair {
  const pile = position.pile + (position.lastCapturer ? 0 : position.table.cards);
  const cards = size(pile) - 20;
  const diamonds = popcount(pile & DIAMONDS) - 5;
  const barmila = countOf(pile, 7) - 2 || countOf(pile, 6) - 2;
  const hayya = popcount(pile & HAYYA);
  return [
    position.chkobbas + hayya + +(cards > 0) + +(diamonds > 0) + +(barmila > 0),
    position.otherChkobbas + 1 - hayya + +(cards < 0) + +(diamonds < 0) + +(barmila < 0),
  ];
}

/** The rough worth of these cards, as the server's `greedy` counts it. */
export function weight(cards: number): number {
  const extra = 2 * popcount(cards & DIAMONDS) + 4 * countOf(cards, 7) + countOf(cards, 6);
  return size(cards) + extra + (cards & HAYYA ? 10 : 0);
}
