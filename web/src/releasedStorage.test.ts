import { afterAll, expect, test, vi } from "vitest";
// The localStorage of a browser that used release 1.0.0. Never edit it.
import released from "./releasedStorage.json";

const stored: Record<string, object> = released;
// Some modules read storage as they load, so the tests import them after this.
vi.stubGlobal("localStorage", { getItem: (key: string) => JSON.stringify(stored[key] ?? null) });
afterAll(() => vi.unstubAllGlobals());

test("the settings and the tracker's toggle are read", async () => {
  expect((await import("./settings/settings")).settings.get()).toEqual(released["hayya.settings"]);
  expect((await import("./coach/TrackerToggle")).trackerShown.get()).toBe(true);
});

test("the language is read", async () => {
  vi.stubGlobal("document", { documentElement: {} });
  vi.stubGlobal("navigator", { languages: ["fr"] });
  await (await import("./settings/language")).syncLanguage();
  expect(document.documentElement.lang).toBe("cs");
});

test("each game's setup, the table options and the rated mode are read", async () => {
  const { GAMES } = await import("./games");
  const { loadSetup } = await import("./lobby/create/setup");
  const { loadTableOptions } = await import("./lobby/create/tableOptions");
  for (const game of GAMES) expect(loadSetup(game)).toEqual(released[`hayya.setup.${game.id}`]);
  expect(loadTableOptions()).toEqual({ ...released["hayya.company"], public: false });
  expect((await import("./rated/modes")).savedModeName()).toBe("stovkahra");
});

test("a table's chat state and fair-deal receipt are read", async () => {
  const chat = released["hayya.chat"];
  const receipt = released["hayya.fair"].tables[0]?.[1];
  expect((await import("./table/chat/useChat")).loadChatState(chat.table)).toEqual(chat);
  expect((await import("./fair/receipts")).loadReceipt(chat.table)).toEqual(receipt);
});

test("progress in lessons and puzzles is read", async () => {
  const { stepsDone } = await import("./learning/progress");
  const { learning } = await import("./learning/sync/device");
  expect(stepsDone("chkobba", 5)).toBe(1);
  expect(learning.get().results.filter(({ kind }) => kind === "puzzle")).toEqual([
    { game: "chkobba", kind: "puzzle", item: "100", at: 0, value: 1 },
  ]);
});
