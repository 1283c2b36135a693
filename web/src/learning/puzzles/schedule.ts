/** The daily puzzle and its streak, and when a player's own blunders come back. */
import type { OwnPuzzle } from "../../api/types";
import type { Learning } from "../sync/device";
import { byItem, type Result } from "../sync/results";
import { STOCK } from "./catalogue";

const DAY_SECONDS = 86_400;
const RELEASED = 120;
/** It shares no factor with the number of daily puzzles, so each has its day. */
const DAILY_STRIDE = 41;
/** The days to wait after a failure, after one success, and so on. After these it is learnt. */
const INTERVALS = [1, 3, 7, 21, 60];

/** Days since 1970, in UTC, so that everyone has the same daily puzzle. */
export const today = () => Math.floor(Date.now() / 1000 / DAY_SECONDS);

/** It comes from the stock, so that a streak can go on with no signal. */
export function dailyNumber(day: number): number {
  return RELEASED + 1 + ((day * DAILY_STRIDE) % (STOCK - RELEASED));
}

/** Days in a row up to `day`, or up to the day before while that day's puzzle is still open. */
export function streak(done: ReadonlyMap<string, Result>, day: number): number {
  const last = done.has(String(day)) ? day : day - 1;
  let days = 0;
  while (done.has(String(last - days))) days++;
  return days;
}

export function waitDays(successes: number): number | undefined {
  return INTERVALS[successes];
}

export interface Repeat {
  own: OwnPuzzle;
  /** How often in a row it has been solved. */
  successes: number;
  /** The day from which it is due. */
  due: number;
}

/** A game's own puzzles that are not learnt yet, the soonest due first. */
export function repeats({ results, ownPuzzles }: Learning, game: string): Repeat[] {
  const answers = byItem(results, game, "mistake");
  return ownPuzzles
    .filter((own) => own.game === game)
    .map((own) => {
      const last = answers.get(own.id);
      if (!last) return { own, successes: 0, due: 0 };
      const due = Math.floor(last.at / DAY_SECONDS) + (waitDays(last.value) ?? Infinity);
      return { own, successes: last.value, due };
    })
    .filter(({ due }) => due < Infinity)
    .sort((a, b) => a.due - b.due || b.own.created - a.own.created);
}
