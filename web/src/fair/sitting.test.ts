import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableInfo } from "../api/types";
import { keep, loadKept, noteHand } from "./kept";
import { createTable, joinTable, requestRematch } from "./sitting";

function table(changes: object = {}): TableInfo {
  const seats = [{ kind: "person" }, { kind: "bot" }];
  const waiting = { id: "a", commitment: "c", status: "waiting", revision: 1, seat: 0, seats };
  return { ...waiting, ...changes } as TableInfo;
}

/** Gives these answers in turn, and lists each request's last word and entropy. */
function answer(...answers: object[]) {
  const asked: [string | undefined, string | undefined][] = [];
  vi.stubGlobal("fetch", async (path: string, { body = "{}" }) => {
    asked.push([path.split("/").at(-1), JSON.parse(body).entropy]);
    return Response.json(answers.shift());
  });
  return asked;
}

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

test("a table is made with entropy only after its commitment was seen", async () => {
  const asked = answer({ commitment: "c" }, table({ status: "playing" }));
  await createTable({ game: "chkobba", seats: [] });
  const entropy = expect.stringMatching(/^[0-9a-f]{64}$/);
  expect(asked).toEqual([
    ["commitment", undefined],
    ["tables", entropy],
  ]);
  expect(loadKept("a")).toMatchObject({ entropy: asked[1]?.[1], blind: false, bots: [1] });
});

test("entropy sent before the table's own commitment was seen is replaced", async () => {
  const asked = answer({ commitment: "other" }, table(), table());
  await requestRematch(table({ id: "old" }));
  expect(asked.map(([word]) => word)).toEqual(["commitment", "rematch", "join"]);
  expect(asked[2]?.[1]).not.toBe(asked[1]?.[1]);
  expect(loadKept("a")).toMatchObject({ entropy: asked[2]?.[1], blind: false });
});

test("where play has begun it cannot be replaced, and counts for nothing", async () => {
  answer({ commitment: "other" }, table({ status: "playing" }));
  await createTable({ game: "chkobba", seats: [] });
  expect(loadKept("a")?.blind).toBe(true);
});

test("joining again keeps the first commitment and entropy", async () => {
  const asked = answer(table(), table());
  await joinTable(table());
  await joinTable(table({ commitment: "changed" }));
  expect(loadKept("a")).toMatchObject({ commitment: "c", entropy: asked[0]?.[1] });
});

test("computer players are noted only at the very start, and hands always", () => {
  keep("a", { commitment: "c", entropy: "e", waited: 1 });
  const playing = (revision: number, hand: string[]) =>
    table({ status: "playing", revision, view: { deal_number: 1, hand } });
  noteHand(playing(3, ["7D", "AS"]));
  noteHand(playing(4, ["AS", "2C"]));
  expect(loadKept("a")).toMatchObject({ bots: undefined, hands: { 1: "7DAS2C" } });
  noteHand(playing(2, []));
  expect(loadKept("a")?.bots).toEqual([1]);
});

test("only the latest tables are kept", () => {
  for (let id = 0; id <= 30; id++) keep(`${id}`, { commitment: "c", entropy: "e" });
  expect([loadKept("0"), loadKept("1")?.entropy]).toEqual([undefined, "e"]);
});
