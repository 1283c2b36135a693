import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TableInfo } from "../api/types";
import { createTable, joinTable, requestRematch } from "./join";
import { loadReceipt, saveReceipt, updateReceipt } from "./receipts";

function table(changes: object = {}): TableInfo {
  const seats = [{ kind: "person" }, { kind: "bot" }];
  const waiting = { id: "a", commitment: "c", status: "waiting", revision: 1, seat: 0, seats };
  return { ...waiting, ...changes } as TableInfo;
}

/** Stubs `fetch` with these responses, and records each request's last path segment and entropy. */
function stubResponses(...answers: object[]) {
  const requests: [string | undefined, string | undefined][] = [];
  vi.stubGlobal("fetch", async (path: string, { body = "{}" }) => {
    requests.push([path.split("/").at(-1), JSON.parse(body).entropy]);
    return Response.json(answers.shift());
  });
  return requests;
}

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});
afterEach(() => vi.unstubAllGlobals());

test("a table is made with entropy only after its commitment was seen", async () => {
  const requests = stubResponses({ commitment: "c" }, table({ status: "playing" }));
  await createTable({ game: "chkobba", seats: [] });
  const entropy = expect.stringMatching(/^[0-9a-f]{64}$/);
  expect(requests).toEqual([
    ["commitment", undefined],
    ["tables", entropy],
  ]);
  expect(loadReceipt("a")).toMatchObject({ entropy: requests[1]?.[1], blind: false, bots: [1] });
});

test("entropy sent before the table's own commitment was seen is replaced", async () => {
  const requests = stubResponses({ commitment: "other" }, table(), table());
  await requestRematch(table({ id: "old" }));
  expect(requests.map(([word]) => word)).toEqual(["commitment", "rematch", "join"]);
  expect(requests[2]?.[1]).not.toBe(requests[1]?.[1]);
  expect(loadReceipt("a")).toMatchObject({ entropy: requests[2]?.[1], blind: false });
});

test("once play has begun, such entropy is marked as blind", async () => {
  stubResponses({ commitment: "other" }, table({ status: "playing" }));
  await createTable({ game: "chkobba", seats: [] });
  expect(loadReceipt("a")?.blind).toBe(true);
});

test("joining again keeps the first commitment and entropy", async () => {
  const requests = stubResponses(table(), table());
  await joinTable(table());
  await joinTable(table({ commitment: "changed" }));
  expect(loadReceipt("a")).toMatchObject({ commitment: "c", entropy: requests[0]?.[1] });
});

test("computer players are recorded only at the very start, and hands always", () => {
  saveReceipt("a", { commitment: "c", entropy: "e", waited: 1 });
  const playing = (revision: number, hand: string[]) =>
    table({ status: "playing", revision, view: { deal_number: 1, hand } });
  updateReceipt(playing(3, ["7D", "AS"]));
  updateReceipt(playing(4, ["AS", "2C"]));
  expect(loadReceipt("a")).toMatchObject({ bots: undefined, hands: { 1: "7DAS2C" } });
  updateReceipt(playing(2, []));
  expect(loadReceipt("a")?.bots).toEqual([1]);
});

test("only the latest tables are kept", () => {
  for (let id = 0; id <= 30; id++) saveReceipt(`${id}`, { commitment: "c", entropy: "e" });
  expect([loadReceipt("0"), loadReceipt("1")?.entropy]).toEqual([undefined, "e"]);
});
