/** A puzzle rating by Glickman's Glicko system, with each first try as a game against the puzzle. */
import type { Result } from "../sync/results";
import type { Entry } from "./catalogue";

const START = { rating: 1100, deviation: 300 };
/** The deviation never falls below this, so that the rating can follow a player who improves. */
const MIN_DEVIATION = 60;
const PROVISIONAL_DEVIATION = 110;
const Q = Math.LN10 / 400;
/** The next puzzle is one that the player should solve about two times in three. */
const EASIER_BY = 120;
const SPREAD = 150;

/** By puzzle number. */
export type Tries = ReadonlyMap<string, Result>;

export function ratingOf(tries: Tries, index: readonly Entry[]) {
  let { rating, deviation } = START;
  // The release stored no failures, so its solved puzzles, which have no time, are not rated.
  const rated = [...tries.values()].filter(({ at, item }) => at > 0 && index[Number(item) - 1]);
  rated.sort((a, b) => a.at - b.at || Number(a.item) - Number(b.item));
  for (const { item, value } of rated) {
    const puzzle = index[Number(item) - 1] as Entry;
    const expected = 1 / (1 + Math.exp(Q * (puzzle.rating - rating)));
    const variance = 1 / (1 / deviation ** 2 + Q ** 2 * expected * (1 - expected));
    rating += Q * variance * (Math.min(value, 1) - expected);
    deviation = Math.max(MIN_DEVIATION, Math.sqrt(variance));
  }
  const provisional = deviation > PROVISIONAL_DEVIATION;
  return { rating: Math.round(rating), provisional, tries: rated.length };
}

/**
 * The untried puzzle that suits this rating. The choice stays the same until that one is tried.
 * When all have been tried, the failed ones come first, and then the others.
 */
export function nextForRating(
  among: readonly Entry[],
  tries: Tries,
  rating: number,
  skip: Set<number>,
) {
  const distance = ({ number, rating: its }: Entry) => {
    const tried = tries.get(String(number));
    const scatter = (((number * 0.618_034) % 1) - 0.5) * 2 * SPREAD;
    const order = (tried ? 1 + tried.value : 0) + (skip.has(number) ? 3 : 0);
    return order * 1e6 + Math.abs(its + scatter - (rating - EASIER_BY));
  };
  return among.reduce<Entry | undefined>(
    (best, each) => (best && distance(best) <= distance(each) ? best : each),
    undefined,
  );
}
