/**
 * Sampling deals that are consistent with a seat's view. Dynamic programming counts the deals rank
 * by rank, and a sample follows the counts, so it is no slower when only one deal is consistent.
 */

import type { StovkahraView } from "../../../api/types";
import { SUITS, sum } from "../../games/cards";
import { dealtFaceUp, plays, ruledOut } from "../../games/stovkahra/deductions";
import { combinationPoints, RANKS, SEATS, TRICKS } from "../../games/stovkahra/rules";
import { popcount } from "../bits";
import type { Random } from "../rng";
import { placeOf, toSet } from "./position";

/** The weight of a deal in which a seat passed with a combination. Nearly everyone declares. */
const UNDECLARED_WEIGHT = 0.03;

/** One split of a rank's four cards among the seats. */
interface Way {
  shares: number[];
  weight: number;
  /** How many cards each seat gets, as one hexadecimal digit for each. */
  counts: number;
}

/** For each card, the seats that may have been dealt it. */
function holders(view: StovkahraView): (card: string) => number[] {
  const seats = [0, 1, 2, 3];
  const history = plays(view);
  const known = seats.map((seat) => [
    ...(seat === view.seat ? view.hand : dealtFaceUp(view, seat)),
    ...history.filter(([player]) => player === seat).map(([, , card]) => card),
  ]);
  const excluded = seats.map((seat) => ruledOut(view, seat));
  return (card) => {
    const owner = seats.filter((seat) => known[seat]?.includes(card));
    if (owner.length) return owner;
    return seats.filter((seat) => seat !== view.seat && !excluded[seat]?.includes(card));
  };
}

function waysOf(view: StovkahraView, rank: string, seatsOf: (card: string) => number[]): Way[] {
  let splits = [[0, 0, 0, 0]];
  for (const card of [...SUITS].map((suit) => rank + suit)) {
    const bit = toSet([card], view);
    splits = seatsOf(card).flatMap((seat) =>
      splits.map((shares) => shares.map((it, at) => (at === placeOf(seat, view) ? it | bit : it))),
    );
  }
  const declared = view.declarations.find((each) => each.rank === rank);
  return splits.flatMap((shares) => {
    const counts = shares.map(popcount);
    if (declared && counts[placeOf(declared.seat, view)] !== declared.count) return [];
    const undeclared = !declared && combinationPoints(view.rules, rank, Math.max(...counts));
    const weight = undeclared ? UNDECLARED_WEIGHT : 1;
    return [{ shares, weight, counts: counts.reduce((all, count) => 16 * all + count) }];
  });
}

/** A sampler of the four hands as they were dealt, for a view after the declarations. */
export function newSampler(view: StovkahraView): (random: Random) => number[] {
  const seatsOf = holders(view);
  const ways = [...RANKS].map((rank) => waysOf(view, rank, seatsOf));
  const full = TRICKS * 0x1111;
  const memo = new Map<number, number>();

  /** The weight of all the ways to fill the hands, from this rank on. */
  function completions(rank: number, counts: number): number {
    if (rank === ways.length) return counts === full ? 1 : 0;
    // A digit above 8 is a hand that is too full.
    if (counts & 0x8888 & ((counts & 0x7777) + 0x7777)) return 0;
    let total = memo.get(counts);
    total ??= sum(
      ways[rank] as Way[],
      (it) => it.weight * completions(rank + 1, counts + it.counts),
    );
    memo.set(counts, total);
    return total;
  }

  return (random) => {
    const hands = Array<number>(SEATS).fill(0);
    let counts = 0;
    for (const [rank, options] of ways.entries()) {
      let mark = random() * completions(rank, counts);
      let chosen = options[0] as Way;
      for (const way of options) {
        const weight = way.weight * completions(rank + 1, counts + way.counts);
        if (weight) chosen = way;
        mark -= weight;
        if (mark < 0) break;
      }
      counts += chosen.counts;
      for (const [seat, share] of chosen.shares.entries()) hands[seat] = (hands[seat] ?? 0) | share;
    }
    return hands;
  };
}
