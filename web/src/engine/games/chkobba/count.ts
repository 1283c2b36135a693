/** The count after a hand of Chkobba. */

import type { ChkobbaRules, ChkobbaSheet, Play, Tally } from "../../../api/types";
import { addPoints, ahead, type Card, type Pair, rank, suit, sum, team } from "../cards";
import { HAYYA } from "./rules";

type Piles = [Card[], Card[]];

export function piles(plays: readonly Play[]): Piles {
  const taken: Piles = [[], []];
  for (const play of plays) {
    if (play.takes.length) taken[team(play.seat)].push(play.card, ...play.takes);
  }
  return taken;
}

export function lastCapturer(plays: readonly Play[]): 0 | 1 | null {
  const last = plays.filter((play) => play.takes.length).at(-1);
  return last ? team(last.seat) : null;
}

export function tally(taken: Piles, plays: readonly Play[]): Tally {
  const held = (counts: (card: Card) => boolean): Pair => [
    taken[0].filter(counts).length,
    taken[1].filter(counts).length,
  ];
  const sweeps = (by: number) => sum(plays, (play) => +(play.chkobba && team(play.seat) === by));
  return {
    cards: held(() => true),
    diamonds: held((card) => suit(card) === "D"),
    sevens: held((card) => rank(card) === "7"),
    sixes: held((card) => rank(card) === "6"),
    chkobbas: [sweeps(0), sweeps(1)],
    hayya: ahead(held((card) => card === HAYYA)),
  };
}

/** Who wins each category, and the points. */
export function award(total: { [K in keyof Tally]: Readonly<Tally[K]> }) {
  const karta = ahead(total.cards);
  const dinari = ahead(total.diamonds);
  const barmila = ahead(total.sevens) ?? ahead(total.sixes);
  let points: Pair = [...total.chkobbas];
  for (const winner of [karta, dinari, barmila, total.hayya]) {
    if (winner !== null) points = addPoints(points, winner, 1);
  }
  return { karta, dinari, barmila, points };
}

export function count(
  dealNumber: number,
  plays: readonly Play[],
  leftovers: Card[],
  scores: Pair,
): ChkobbaSheet {
  const taken = piles(plays);
  // Someone has always captured: the table cannot hold forty cards.
  const leftoversTo = lastCapturer(plays) ?? 0;
  taken[leftoversTo].push(...leftovers);
  const total = tally(taken, plays);
  const awarded = award(total);
  return {
    deal_number: dealNumber,
    last_play: plays.at(-1) as Play,
    leftovers,
    leftovers_to: leftoversTo,
    tally: total,
    ...awarded,
    scores: [scores[0] + awarded.points[0], scores[1] + awarded.points[1]],
  };
}

export function matchWinner(rules: ChkobbaRules, scores: Readonly<Pair>): 0 | 1 | null {
  const won =
    Math.max(...scores) >= rules.target && Math.abs(scores[0] - scores[1]) >= rules.margin;
  return won ? ahead(scores) : null;
}
