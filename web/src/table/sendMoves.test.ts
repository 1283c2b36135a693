import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ApiError } from "../api/client";
import type { TableInfo } from "../api/types";
import { sendMoves } from "./sendMoves";

const OFFLINE = new ApiError(0, "offline");
const STALE = new ApiError(409, "stale_seq");
const NOT_STORED = new ApiError(503, "storage_unavailable");
const MAYBE_STORED = new ApiError(503, "storage_unavailable", "", { outcome: "unknown" });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Sends `moves` from position 4. The first tries fail with `errors`, and a fetch gives `table`. */
async function send(moves: string[], errors: ApiError[], table: object = {}) {
  const sent: string[] = [];
  const transport = {
    fetch: async () => table as TableInfo,
    async move(seq: number, move: string) {
      if (errors[sent.push(`${seq} ${move}`) - 1]) throw errors[sent.length - 1];
      return {} as TableInfo;
    },
  };
  const outcome = sendMoves(transport, 4, moves, { onTable() {}, onHeld() {} }).catch((e) => e);
  await vi.runAllTimersAsync();
  return { sent, outcome: await outcome };
}

test("a turn goes on after a move whose answer was lost", async () => {
  const table = { seq: 5, last_move: { by: "person" } };
  expect(await send(["declare:3Q", "pass"], [OFFLINE, STALE], table)).toEqual({
    sent: ["4 declare:3Q", "4 declare:3Q", "5 pass"],
    outcome: "played",
  });
});

test.each([
  [{ seq: 4 }, "dropped"],
  [{ seq: 5, last_move: { by: "timeout" } }, "dropped"],
  [{ seq: 7, turn_seconds: 30 }, "unknown"],
  [{ seq: 7, turn_seconds: null }, "played"],
])("a held move that finds %o was %s", async (table, outcome) => {
  expect((await send(["QH"], [OFFLINE, STALE], table)).outcome).toBe(outcome);
});

test("a move is reported as not stored only if no try of it can have been", async () => {
  expect((await send(["QH"], [NOT_STORED])).outcome).toBe(NOT_STORED);
  expect((await send(["QH"], [MAYBE_STORED, NOT_STORED])).outcome).toBe("played");
});
