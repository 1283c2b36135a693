import { beforeEach, expect, test, vi } from "vitest";
import type { TableInfo, View } from "../api/types";
import { GAME as STOVKAHRA } from "../engine/games/stovkahra";
import type { LocalSetup, SavedMatch } from "./saved";

const { disk, computer, toast } = vi.hoisted(() => ({
  disk: { rows: new Map<string, unknown>(), broken: false },
  computer: { failures: 0, views: [] as View[] },
  toast: vi.fn(),
}));

vi.mock("idb-keyval", () => {
  const use = async <T>(job: () => T) => {
    if (disk.broken) throw new Error("QuotaExceededError");
    return structuredClone(job());
  };
  return {
    createStore() {},
    get: (id: string) => use(() => disk.rows.get(id)),
    values: () => use(() => [...disk.rows.values()]),
    del: (id: string) => use(() => disk.rows.delete(id)),
    update: (id: string, change: (old: unknown) => unknown) =>
      use(() => void disk.rows.set(id, change(structuredClone(disk.rows.get(id))))),
  };
});
vi.mock("../engine/computer", () => ({
  async chooseMove(view: View) {
    if (computer.failures-- > 0) throw new Error("No worker.");
    computer.views.push(view);
    return view.moves[0];
  },
  askHint: async (view: View) => ({ move: view.moves[0], reasons: [] }),
}));
vi.mock("../ui", () => ({ toast }));

const CHKOBBA: LocalSetup = {
  game: "chkobba",
  rules: { target: 11 },
  levels: [null, "casual"],
  runningScore: true,
};
const club = vi.fn<(path: string, init?: RequestInit) => Promise<Response>>();
const answer = (status: number, body: object) => Response.json(body, { status });
const settle = () => vi.advanceTimersByTimeAsync(1);

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllTimers();
  Object.assign(disk, { rows: new Map(), broken: false });
  Object.assign(computer, { failures: 0, views: [] });
  toast.mockClear();
  club.mockReset().mockRejectedValue(new TypeError("No network."));
  const ignore = () => {};
  for (const [name, value] of Object.entries({
    fetch: club,
    addEventListener: ignore,
    removeEventListener: ignore,
    navigator: {},
    location: { pathname: "/" },
  })) {
    vi.stubGlobal(name, value);
  }
});

/** A page with its own modules, on the shared disk. Without an id it starts a match. */
async function openTab(from: LocalSetup | string = CHKOBBA) {
  vi.resetModules();
  const { createLocalTable, localTransport } = await import("./table/transport");
  const id = typeof from === "string" ? from : (await createLocalTable(from)).slice(3);
  const transport = localTransport(id);
  const [updates, statuses] = [[] as TableInfo[], [] as string[]];
  transport.subscribe({
    onTable: (table) => updates.push(table),
    onStatus: (status) => statuses.push(status),
    onTime() {},
  });
  await settle();
  const table = () => updates.at(-1) as TableInfo;
  async function play(moves = 1) {
    for (let made = 0; made < moves && table().status === "playing"; made++) {
      await transport.move(table().seq, table().legal_moves[0] ?? "");
      await settle();
    }
  }
  const stored = () => disk.rows.get(id) as SavedMatch | undefined;
  return { id, transport, updates, statuses, table, play, stored, ...(await import("./upload")) };
}

test.each<Partial<LocalSetup>>([
  {
    rules: { players: 4, margin: 2, cut_keep: true },
    levels: [null, "casual", "expert", "casual"],
  },
  {
    game: "stovkahra",
    rules: { matchsticks: 2, combinations: "sumice", when_void: "free", shuffle: "deal" },
    levels: [null, "casual", "expert", "casual"],
    runningScore: false,
  },
])("a match under house rules is shown move by move, from views alone: $rules", async (setup) => {
  const tab = await openTab({ ...CHKOBBA, ...setup });
  await tab.play(Infinity);
  const table = tab.table();
  expect(table).toMatchObject({ status: "finished", rules: setup.rules, legal_moves: [] });
  expect(new Set(tab.updates.map(({ seq }) => seq)).size).toBe(table.seq + 1);
  expect(tab.updates.every(({ view }) => view?.seat === 0)).toBe(true);
  expect(computer.views.every(({ seat, to_move }) => seat === to_move && seat !== 0)).toBe(true);
  expect((await openTab(tab.id)).table().view).toEqual(table.view);
  const record = await tab.transport.record();
  expect(record).toMatchObject({ moves: { length: table.seq }, move_times: { length: table.seq } });
});

test("a takeback undoes the replies too, but never a deal that is over", async () => {
  const tab = await openTab();
  await expect(tab.transport.takeBack(tab.table().seq)).rejects.toMatchObject({
    code: "nothing_to_take_back",
  });
  await tab.play(2);
  const before = tab.table();
  await tab.play();
  const after = await tab.transport.takeBack(tab.table().seq);
  expect(after).toMatchObject({ view: before.view, seq: before.seq + 3, assisted: true });
  while (tab.table().view?.deal_number === 1) await tab.play();
  expect(tab.table().may_take_back).toBe(false);
});

test("a takeback undoes a whole turn of declarations", async () => {
  const levels = [null, "casual", "casual", "casual"] as const;
  const open = () => openTab({ game: "stovkahra", rules: {}, levels, runningScore: true });
  const declaration = ({ legal_moves }: TableInfo) => legal_moves.find(STOVKAHRA.keepsTurn);
  let tab = await open();
  while (!declaration(tab.table())) tab = await open();
  const before = tab.table();
  await tab.transport.move(before.seq, declaration(before) ?? "");
  await tab.transport.move(before.seq + 1, "pass");
  await settle();
  expect((await tab.transport.takeBack(tab.table().seq)).view).toEqual(before.view);
});

test("bad moves are refused as the server would, and a hint marks the match", async () => {
  const { transport, table, stored } = await openTab();
  const { seq, legal_moves, revision } = table();
  const refusal = (at: number, move = "") => transport.move(at, move).catch((error) => error);
  expect(await refusal(seq + 1, legal_moves[0])).toMatchObject({ status: 409, code: "stale_seq" });
  expect(await refusal(seq, "nonsense")).toMatchObject({ status: 422 });
  await expect(transport.record()).rejects.toMatchObject({ code: "not_finished" });
  expect(stored()).toMatchObject({ revision, assisted: false });
  await transport.hint(seq);
  expect(stored()?.assisted).toBe(true);
  expect(await transport.resign()).toMatchObject({ winner: 1, view: { to_move: null } });
  expect(await refusal(seq, legal_moves[0])).toMatchObject({ code: "match_over" });
});

test("of two tabs that play the same turn, the second is refused and catches up", async () => {
  const first = await openTab();
  const second = await openTab(first.id);
  await first.play();
  await expect(second.play()).rejects.toMatchObject({ code: "stale_seq" });
  expect(second.table().view).toEqual(first.table().view);
});

test("full storage is told once, play goes on, and saving resumes", async () => {
  const tab = await openTab();
  disk.broken = true;
  await tab.play(3);
  expect(toast.mock.calls).toEqual([[expect.stringContaining("full or blocked")]]);
  expect(tab.table().seq).toBe((tab.stored()?.seq ?? 0) + 6);
  const { outdated, reloadIfOutdated } = await import("../lib/release");
  vi.stubGlobal("location", { reload() {} });
  outdated.set(true);
  expect(reloadIfOutdated()).toBe(false);
  disk.broken = false;
  await tab.play();
  expect(reloadIfOutdated()).toBe(true);
  expect((await openTab(tab.id)).table().view).toEqual(tab.table().view);
});

test("a computer player that fails is told of, and asked again", async () => {
  const tab = await openTab();
  computer.failures = 1;
  await tab.play();
  expect([tab.table().to_move, toast.mock.calls.length]).toEqual([1, 1]);
  await vi.advanceTimersByTimeAsync(7000);
  expect(tab.table().to_move).toBe(0);
});

test("a match that is unknown, damaged or of a later release is missing, and is kept", async () => {
  const { id, stored } = await openTab();
  expect((await openTab("local0")).statuses).toEqual(["missing"]);
  const whole = stored();
  for (const change of [{ version: 2 }, { moves: null }, { moves: ["XX"] }]) {
    disk.rows.set(id, { ...whole, ...change });
    expect((await openTab(id)).statuses).toContain("missing");
    expect(stored()).toMatchObject(change);
  }
});

test("a lost answer is sent again, by a new guest if need be, and then no more", async () => {
  const tab = await openTab();
  await tab.transport.resign();
  await settle();
  expect([club.mock.calls.length, tab.stored()?.uploaded]).toEqual([1, undefined]);
  club
    .mockReset()
    .mockResolvedValueOnce(answer(401, { code: "no_token" }))
    .mockResolvedValueOnce(answer(200, {}))
    .mockResolvedValueOnce(answer(200, { id: "abc" }));
  await Promise.all([tab.uploadFinished(), tab.uploadFinished()]);
  await (await openTab(tab.id)).uploadFinished();
  const upload = "/api/me/offline-matches";
  expect(club.mock.calls.map(([path]) => path)).toEqual([upload, "/api/guests", upload]);
  expect(tab.stored()?.uploaded).toBe("abc");
});

test("a removed match is forgotten, a refused one kept, and a limited one retried", async () => {
  const finishWith = async (status: number, body: object) => {
    const tab = await openTab();
    club.mockResolvedValueOnce(answer(status, body));
    await tab.transport.resign();
    await settle();
    return tab.stored;
  };
  expect((await finishWith(409, { code: "match_removed" }))()).toBeUndefined();
  expect((await finishWith(422, { code: "bad_record" }))()?.fault).toBe("refused");
  const limited = await finishWith(429, { code: "too_many_imports", data: { seconds: 9 } });
  expect(limited()?.uploaded).toBeUndefined();
  club.mockResolvedValueOnce(answer(200, { id: "abc" }));
  await vi.advanceTimersByTimeAsync(9000);
  expect([club.mock.calls.length, limited()?.uploaded]).toEqual([4, "abc"]);
});
