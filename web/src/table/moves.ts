import { ApiError, request } from "../api/client";
import type { TableInfo } from "../api/types";
import { type ClockProps, secondsLeft } from "./clock/time";
import { pacedHere } from "./company";

const RETRY_MS = [400, 1200, 3000];
const DISCREET_MS = 3000;
/** Left on the clock for the moves to reach the server. */
const JOURNEY_MS = 2000;

export function sleep(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}

/** Sending a move again is safe: the server takes each `seq` once. */
export async function postMove(path: string, seq: number, move: string): Promise<TableInfo> {
  const post = () => request<TableInfo>("POST", `${path}/moves`, { seq, move });
  for (const pause of RETRY_MS) {
    try {
      return await post();
    } catch (error) {
      // A refusal is an answer, and the player hears it at once.
      if (!(error instanceof ApiError && error.code === "offline")) throw error;
      await sleep(pause);
    }
  }
  return post();
}

/** Whether others could read something into how quickly this turn is answered. */
export function isDiscreet(table: TableInfo): boolean {
  return table.view?.phase === "declare" && !pacedHere(table);
}

/**
 * How long to keep an answer back. Unticking a combination takes a moment, so everyone takes
 * that moment: an instant pass would show that there was nothing to hide.
 */
export function discreetWait(clock: ClockProps, spentMs: number): number {
  if (!isDiscreet(clock.table)) return 0;
  const spare = (secondsLeft(clock) ?? Infinity) * 1000 - JOURNEY_MS;
  return Math.min(DISCREET_MS - spentMs, spare);
}
