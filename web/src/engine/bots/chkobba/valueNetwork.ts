/**
 * A small copy of the server's value network. It evaluates a position for the player who has just
 * moved, from the features of bots/chkobba/network/features.py.
 */

import { PACKET, PLAYS } from "../../games/chkobba/rules";
import { popcount } from "../bits";
import { SparseInput, type Weights, WIDTH } from "../network";
import type { Position, Table } from "./position";
import {
  countOf,
  DIAMONDS,
  HAYYA,
  ofValue,
  points,
  SEVENS,
  SIXES,
  size,
  unseenBy,
  weight,
} from "./position";

// Where each group of features starts among the first layer's rows.
const TURN = 0;
const OWN_CARDS = 72;
const THEIR_CARDS = 94;
const CARD_LEAD = 116;
const DIAMOND_COUNTS = 137;
const SEVEN_COUNTS = 186;
const SIX_COUNTS = 211;
const HAYYA_PLACE = 236;
const PACKET_NUMBER = 246;
const TABLE = 342;
const SWEEP = 492;
const VALUES = 512;
const HELD = 1712;
const PASSED = 2312;
const RISKS = 2362;
const FORCED = 2369;
const REPLIES = 2371;
const THREATS = 2667;

const { min, max } = Math;
const input = new SparseInput();
const units = new Float64Array(WIDTH);

/** The chance that a hand of `held` cards, out of `pool`, has one of `wanted` of them. */
function holdProbability(held: number, pool: number, wanted: number): number {
  let none = 1;
  for (let drawn = 0; drawn < held; drawn++) none *= max(0, pool - wanted - drawn) / (pool - drawn);
  return 1 - none;
}

const location = (card: number, table: number, hand: number, unseen: number) =>
  card & table ? 1 : card & hand ? 2 : card & unseen ? 3 : 0;

/** The cards that would sweep a table of this sum. */
const sweepers = (total: number) => (total > 0 && total <= 10 ? ofValue(total) : 0);

function bestCapture(table: Table, worth: number): number {
  const captures = table.captures[worth] as number[];
  return captures.reduce((best, takes) => (weight(takes) > weight(best) ? takes : best));
}

/** The kind of a capture by one of these cards, which are of one value. Laying is 0. */
function kind(takes: number, cards: number): number {
  if (!takes) return 0;
  const won = takes | cards;
  const best = won & HAYYA ? 3 : won & SEVENS ? 2 : won & SIXES ? 1 : 0;
  return 1 + 12 * (min(3, size(takes)) - 1) + 4 * min(2, popcount(won & DIAMONDS)) + best;
}

function encodeCounts(position: Position, hand: number, unseen: number): void {
  const { plays, table } = position;
  const team = (plays - 1) & 1;
  const own = team ? position.otherPile : position.pile;
  const theirs = team ? position.pile : position.otherPile;
  input.add(TURN + 2 * plays + +(position.lastCapturer === team));
  input.add(OWN_CARDS + min(21, size(own)));
  input.add(THEIR_CARDS + min(21, size(theirs)));
  input.add(CARD_LEAD + 10 + max(-10, min(10, size(own) - size(theirs))));
  input.add(DIAMOND_COUNTS + 7 * min(6, size(own & DIAMONDS)) + min(6, size(theirs & DIAMONDS)));
  input.add(SEVEN_COUNTS + 5 * countOf(own, 7) + countOf(theirs, 7));
  input.add(SIX_COUNTS + 5 * countOf(own, 6) + countOf(theirs, 6));
  input.add(HAYYA_PLACE + 2 * location(HAYYA, table.cards, hand, unseen) + popcount(own & HAYYA));
  input.add(TABLE + 25 * min(5, size(table.cards)) + min(24, table.total));
  input.add(PACKET_NUMBER + 16 * Math.floor(plays / 6));
}

function encodeThreats(position: Position, hand: number, unseen: number): void {
  const { players, plays, table } = position;
  const unlikely = position.passed[plays % players] as number;
  // The next player's hand: its size, and the cards that it is believed to come from.
  const next = PACKET - (Math.floor(plays / players) % PACKET);
  const pool = size(unseen & ~unlikely) >= next ? unseen & ~unlikely : unseen;
  const pooled = size(pool);
  const sweeping = sweepers(table.total);
  const flags = (hand & sweeping ? 10 : 0) + (unlikely & sweeping ? 5 : 0);
  if (sweeping) input.add(SWEEP + flags + size(unseen & sweeping));

  // The next player's cards that would take a diamond, a seven, the 7D; and those that would leave
  // a table that this hand can sweep, or that it or some hidden card can.
  let diamonds = 0;
  let sevens = 0;
  let hayya = 0;
  let ownSweeps = 0;
  let exposing = 0;
  for (let worth = 1; worth <= 10; worth++) {
    const cards = ofValue(worth);
    const lying = countOf(table.cards, worth);
    const hidden = countOf(unseen, worth);
    const held = countOf(hand, worth);
    const summed = table.summed & cards ? 1 : 0;
    const diamond = location(cards & DIAMONDS, table.cards, hand, unseen);
    input.add(VALUES + 120 * (worth - 1) + 40 * lying + 8 * hidden + 2 * diamond + summed);
    if (unlikely & cards) input.add(PASSED + 5 * (worth - 1) + hidden);
    if (!hidden && !held) continue;
    const takes = summed && !lying ? bestCapture(table, worth) : table.cards & cards;
    const left = takes ? table.total - worth : table.total + worth;
    const hiddenSweepers = size(unseen & sweepers(left));
    const ownSweep = hand & sweepers(left);
    const inPool = countOf(pool, worth);
    if (held) {
      const pair = (held > 1 ? 30 : 0) + (diamond === 2 ? 15 : 0);
      input.add(HELD + 60 * (worth - 1) + pair + 3 * hidden + (lying ? 2 : summed));
      const leaves = left ? min(2, hiddenSweepers) : 3;
      input.add(THREATS + 12 * kind(takes, hand & cards) + 4 * min(2, inPool) + leaves);
    }
    const others = max(0, min(3, hiddenSweepers - +(left === worth)));
    if (inPool && (takes || ownSweep || others)) {
      const leaves = ownSweep ? 4 + min(2, others) : left ? others : 7;
      const likely = 2 * holdProbability(next, pooled, inPool);
      input.add(REPLIES + 8 * kind(takes, pool & cards) + leaves, likely);
    }
    const capturing = takes ? cards : 0;
    diamonds |= takes & DIAMONDS ? capturing : capturing & DIAMONDS;
    sevens |= takes & SEVENS ? capturing : capturing & SEVENS;
    hayya |= takes & HAYYA ? capturing : capturing & HAYYA;
    if (ownSweep) ownSweeps |= cards;
    if (ownSweep || others) exposing |= cards;
  }

  const taking = table.capturing;
  const risks = [sweeping, hayya, sevens, diamonds, taking, taking & ~exposing, ownSweeps & taking];
  risks.forEach((cards, risk) => {
    if (pool & cards)
      input.add(RISKS + risk, 2 * holdProbability(next, pooled, size(pool & cards)));
  });
  // The chances that the next player has nothing but such cards.
  [ownSweeps, exposing].forEach((cards, risk) => {
    if (size(pool & cards) < next) return;
    input.add(FORCED + risk, 3 * (1 - holdProbability(next, pooled, size(pool & ~cards))));
  });
}

/** By the cards that the last mover still holds, the end of a packet, and the last 12 plays. */
function stageOf({ players, plays }: Position): number {
  const place = (plays - 1) % (PACKET * players);
  const held = place === PACKET * players - 1 ? PACKET : PACKET - 1 - Math.floor(place / players);
  return held + (plays >= PLAYS - 12 ? 4 : 0);
}

/** The whole hand's expected lead, for the team that has just moved and still holds `hand`. */
export function evaluate(weights: Weights, position: Position, hand: number): number {
  const side = position.plays & 1 ? 1 : -1;
  if (position.plays === PLAYS) {
    const [first, other] = points(position);
    return side * (first - other);
  }
  const unseen = unseenBy(position, hand);
  encodeCounts(position, hand, unseen);
  encodeThreats(position, hand, unseen);
  input.forward(weights.first, units);
  // Each stage has its own part of the next two layers, which ends with a bias.
  const stage = stageOf(position);
  for (let unit = 0; unit < WIDTH; unit++) {
    if (units[unit]) input.add(stage * (WIDTH + 1) + unit, units[unit]);
  }
  input.add(stage * (WIDTH + 1) + WIDTH);
  input.forward(weights.second, units);
  let lead = weights.third[(2 * stage + 1) * WIDTH] as number;
  for (let unit = 0; unit < WIDTH; unit++) {
    lead += (units[unit] as number) * (weights.third[2 * stage * WIDTH + unit] as number);
  }
  return lead + side * (position.chkobbas - position.otherChkobbas);
}
