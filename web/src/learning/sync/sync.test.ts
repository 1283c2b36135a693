import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { merge, type Result } from "./results";

let storage: Map<string, string>;
/** A club: who the cookie names, what each guest has, and what becomes of requests. */
let club: { guest: string | null; results: Record<string, Result[]>; fault?: "down" | "lost" };

async function answer(_: string, { method, body }: RequestInit) {
  if (club.fault === "down") throw new TypeError("no network");
  const { guest, results } = club;
  const own = (guest && results[guest]) || [];
  if (method === "GET") return Response.json({ owner: guest, results: own, own_puzzles: [] });
  const sent = JSON.parse(String(body));
  if (!guest || sent.owner !== guest)
    return Response.json({ code: "other_player" }, { status: 409 });
  results[guest] = merge(own, sent.results);
  if (club.fault === "lost") throw new TypeError("no answer");
  return Response.json({ results: results[guest] });
}

async function openPage() {
  vi.resetModules();
  const { sessionVersion } = await import("../../api/session");
  const { learning } = await import("./device");
  const { record, sync } = await import("./sync");
  (await import("./background")).syncLearningInBackground();
  return {
    sync,
    tryPuzzle: (number: number, value = 1) =>
      record({ game: "chkobba", kind: "puzzle", item: String(number), value }),
    shown: () => items(learning.get().results),
    signIn(guest: string | null) {
      club.guest = guest;
      sessionVersion.set(sessionVersion.get() + 1);
    },
  };
}

const items = (results: Result[] = []) =>
  results.map(({ item, value }) => `${item}:${value}`).sort();

beforeEach(() => {
  storage = new Map();
  club = { guest: null, results: {} };
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", answer);
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem: (key: string, value: string) => storage.set(key, value),
  });
});
afterEach(async () => {
  await vi.dynamicImportSettled();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("what the release stored, and what came before a guest, goes to the first guest only", async () => {
  const solved = Array.from({ length: 120 }, (_, at) => at + 1);
  storage.set("hayya.puzzles", JSON.stringify({ chkobba: [...solved, "x", 1.5], poker: [1] }));
  storage.set("hayya.lessons", JSON.stringify({ stovkahra: 3 }));
  const page = await openPage();
  page.tryPuzzle(500, 0);
  await page.sync();
  expect(page.shown()).toHaveLength(122);
  page.signIn("amel");
  await page.sync();
  expect(items(club.results.amel)).toEqual(page.shown());
  expect(page.shown()).toHaveLength(122);
  page.signIn("bilel");
  await page.sync();
  expect([page.shown(), club.results.bilel]).toEqual([[], undefined]);
});

test("a lost answer and a closed page lose nothing", async () => {
  club.guest = "amel";
  const page = await openPage();
  await page.sync();
  club.fault = "lost";
  page.tryPuzzle(1);
  await page.sync();
  club.fault = "down";
  page.tryPuzzle(2, 0);
  await page.sync();
  expect(items(club.results.amel)).toEqual(["1:1"]);
  club.fault = undefined;
  await (await openPage()).sync();
  expect(items(club.results.amel)).toEqual(["1:1", "2:0"]);
  expect(JSON.parse(storage.get("hayya.learning") ?? "").unsent).toEqual({});
});

test("a guest's unsent results wait for that guest, and nobody else sees or gets them", async () => {
  club.guest = "amel";
  const page = await openPage();
  await page.sync();
  club.fault = "down";
  page.tryPuzzle(1);
  page.signIn(null);
  page.tryPuzzle(2);
  await page.sync();
  expect(page.shown()).toEqual(["2:1"]);
  club.fault = undefined;
  page.signIn("bilel");
  await page.sync();
  page.signIn("amel");
  await page.sync();
  expect([items(club.results.amel), items(club.results.bilel)]).toEqual([["1:1"], ["2:1"]]);
});

test("an earlier failure on another device outranks a success here", async () => {
  club.guest = "amel";
  const page = await openPage();
  await page.sync();
  club.results.amel = [{ game: "chkobba", kind: "puzzle", item: "1", at: 5, value: 0 }];
  page.tryPuzzle(1);
  await page.sync();
  expect(page.shown()).toEqual(["1:0"]);
});

test("with storage full, a visitor is told, and a guest's results reach the club", async () => {
  localStorage.setItem = () => {
    throw new Error("full");
  };
  const page = await openPage();
  expect(page.tryPuzzle(1)).toBe(false);
  page.signIn("amel");
  await page.sync();
  expect(page.tryPuzzle(2)).toBe(true);
  await page.sync();
  expect(items(club.results.amel)).toEqual(["1:1", "2:1"]);
});
