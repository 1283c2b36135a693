import { randomHex } from "../lib/random";
import { sleep } from "../lib/time";
import { ApiError, isUnsettled } from "./client";

const RETRY_MS = [400, 1200];
/** After this, the same request is taken as a wish for another table. */
const REMEMBER_MS = 5 * 60_000;

/** What every try of one request shares. `memo` is for values that must not change between them. */
export interface Attempt {
  key: string;
  memo: Record<string, string>;
}

/** The last request that may or may not have been stored. */
let unsettled: { what: string; attempt: Attempt; at: number } | undefined;

/**
 * Sends a request that creates something, and repeats it while its outcome is unknown. The key stays
 * the same, also when the player asks for the same `what` again, so the server creates it once.
 */
export async function idempotent<T>(
  what: string,
  send: (attempt: Attempt) => Promise<T>,
): Promise<T> {
  if (unsettled?.what !== what || Date.now() - unsettled.at > REMEMBER_MS) unsettled = undefined;
  const attempt = unsettled?.attempt ?? { key: randomHex(16), memo: {} };
  for (let tries = 0; ; tries++) {
    try {
      const result = await send(attempt);
      unsettled = undefined;
      return result;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // "Nothing changed" is true of this try only.
      if (unsettled && error.code === "storage_unavailable") error.data.outcome = "unknown";
      if (!isUnsettled(error)) throw error;
      unsettled = { what, attempt, at: Date.now() };
      const delay = RETRY_MS[tries];
      if (delay === undefined) throw error;
      await sleep(delay);
    }
  }
}
