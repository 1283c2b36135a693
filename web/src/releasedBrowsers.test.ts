import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Fields } from "./lib/storage";
import type { SavedMatch } from "./offline/saved";

/** What a browser had stored under a release: its localStorage, and its IndexedDB's matches. */
interface Browser {
  localStorage: Record<string, Fields>;
  matches: SavedMatch[];
  /** What its pages showed of that. */
  shown: { hands: Record<string, string[]>; padTotals: Record<string, number[]> };
}

const BROWSERS = import.meta.glob<Browser>("../../tests/released/browser-*.json", {
  eager: true,
  import: "default",
});

test("there is a released browser", () => expect(BROWSERS).not.toEqual({}));

describe.each(Object.entries(BROWSERS))("%s", (_, { localStorage, matches, shown }) => {
  const stored = (key: string) => localStorage[`hayya.${key}`] ?? expect.fail(`No ${key}.`);

  // Some modules read storage as they load, so the tests import them after this.
  beforeEach(() => {
    vi.resetModules();
    const getItem = (key: string) => JSON.stringify(localStorage[key] ?? null);
    vi.stubGlobal("localStorage", { getItem });
  });
  afterEach(() => vi.unstubAllGlobals());

  test("local matches go on from the same hand, and finished ones wait for the club", async () => {
    const { isSavedMatch } = await import("./offline/saved");
    const { move, restore, tableInfo } = await import("./offline/table/play");
    const { isWaiting } = await import("./offline/upload");
    expect(new Set(matches.map(isWaiting))).toEqual(new Set([true, false]));
    for (const saved of matches) {
      expect(isSavedMatch(saved)).toBe(true);
      const table = restore(saved);
      const { view, legal_moves, seq } = tableInfo(table, saved.updated);
      expect(view).toMatchObject({ scores: saved.scores, winner: saved.winner });
      expect([...(view?.hand ?? [])].sort()).toEqual(shown.hands[saved.id]);
      if (saved.record) continue;
      const after = move(table, saved.updated, 0, seq, legal_moves[0] ?? "");
      expect(after.saved.moves).toEqual([...saved.moves, legal_moves[0]]);
    }
  });

  test("the score pad has the same totals", async () => {
    const { GAMES } = await import("./games");
    const { fields } = await import("./lib/storage");
    const { addUp } = await import("./scorepad/scoring");
    const { chkobba } = await import("./scorepad/chkobba/scoring");
    const { stovkahra } = await import("./scorepad/stovkahra/scoring");
    for (const { id, parseRules } of GAMES) {
      const rules = fields(parseRules(fields(fields(stored("pad")[id]).rules)));
      const deals = stored(`pad.${id}`).deals as Fields[];
      const { scored } =
        id === "chkobba"
          ? addUp(chkobba, rules, deals.map(chkobba.parse))
          : addUp(stovkahra, rules, deals.map(stovkahra.parse));
      expect(scored.at(-1)?.scores).toEqual(shown.padTotals[id]);
    }
  });

  test("results in puzzles are read, also those that the club has yet to get", async () => {
    const { readDevice } = await import("./learning/sync/device");
    expect(readDevice()).toMatchObject(stored("learning"));
  });

  test("the settings, setups, picture and mutes are read", async () => {
    const { GAMES } = await import("./games");
    const { loadSetup } = await import("./lobby/create/setup");
    for (const game of GAMES) expect(loadSetup(game)).toMatchObject(stored(`setup.${game.id}`));
    expect((await import("./settings/settings")).settings.get()).toMatchObject(stored("settings"));
    expect((await import("./api/club")).ownPicture()).toBe(stored("picture").picture);
    expect((await import("./table/chat/muting")).loadMuted()).toEqual(stored("muted").profiles);
  });

  test("what it kept of a tournament and of a table is read", async () => {
    const [[id, entry]] = stored("tournaments").entries as [[string, Fields]];
    expect((await import("./tournaments/storage")).loadEntry(id)).toEqual(entry);
    const [[table, seen]] = Object.entries(stored("seenEvents")) as [[string, number]];
    expect((await import("./table/tableMemory")).recall("seenEvents", table)).toBe(seen);
  });
});
