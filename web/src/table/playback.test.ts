import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SeatInfo, TableInfo, View } from "../api/types";
import { Playback } from "./playback";

const PERSON = { kind: "person", name: "Amel", bot: null } as SeatInfo;
const BOT = { kind: "bot", name: null, bot: "greedy" } as SeatInfo;
const HOLD = 400;

/** Seat 0 is the viewer, and moves at every even `seq`. */
function table(seq: number, other: SeatInfo, deal = 1): TableInfo {
  const last_sheet = deal > 1 ? { deal_number: deal - 1 } : null;
  return {
    seq,
    revision: seq + 1,
    status: "playing",
    seat: 0,
    seats: [PERSON, other],
    to_move: seq % 2,
    turn_seconds: null,
    ending: null,
    view: { deal_number: deal, last_sheet } as View,
  } as TableInfo;
}

function start(other: SeatInfo) {
  const playback = new Playback(
    (before, view) => {
      const counted = before && before.deal_number !== view.deal_number;
      return [...(counted ? [{ view, hold: 0, sheet: true }] : []), { view, hold: HOLD }];
    },
    () => 1,
  );
  playback.receive(table(0, other));
  vi.runAllTimers();
  return {
    playback,
    displayed: () => playback.displayed.get(),
    seq: () => playback.displayed.get()?.table.seq,
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("my move shows at once, and the computer's after a simulated thinking time", () => {
  const { playback, displayed, seq } = start(BOT);
  playback.receive(table(1, BOT));
  playback.receive(table(2, BOT));
  vi.advanceTimersByTime(HOLD + 100);
  expect([seq(), displayed()?.current]).toEqual([1, false]);
  vi.runAllTimers();
  expect([seq(), displayed()?.current]).toEqual([2, true]);
});

test.each([
  [400, 100, 400],
  [900, 0, 1],
])("after %i ms of real thinking, the pause is that much shorter", (thought, early, late) => {
  const { playback, seq } = start(BOT);
  vi.advanceTimersByTime(5000);
  playback.receive(table(1, BOT));
  vi.advanceTimersByTime(HOLD + thought);
  playback.receive(table(2, BOT));
  if (early) vi.advanceTimersByTime(early);
  expect(seq()).toBe(1);
  vi.advanceTimersByTime(late - early);
  expect(seq()).toBe(2);
});

test("another person's move shows at once, and a burst is sped up", () => {
  const { playback, seq } = start(PERSON);
  for (const next of [1, 2, 3, 4, 5]) playback.receive(table(next, PERSON));
  expect(seq()).toBe(1);
  vi.advanceTimersByTime(2 * HOLD);
  expect(seq()).toBe(5);
});

test("an old or repeated update is ignored", () => {
  const { playback, displayed } = start(BOT);
  playback.receive(table(1, BOT));
  const before = displayed();
  playback.receive(table(1, BOT));
  playback.receive(table(0, BOT));
  vi.runAllTimers();
  expect(displayed()).toBe(before);
});

test("a player's copy of a revision wins over a spectator's, whichever comes first", () => {
  const { playback, displayed } = start(PERSON);
  const own = table(1, PERSON);
  for (const copy of [{ ...own, seat: null }, own, { ...own, seat: null }]) playback.receive(copy);
  expect([playback.latest.get()?.seat, displayed()?.table.seat]).toEqual([0, 0]);
});

test("chat arrives at once, and does not delay a turn", () => {
  const { playback, displayed } = start(PERSON);
  playback.receive(table(1, PERSON));
  playback.receive({ ...table(1, PERSON), revision: 9 });
  expect([playback.latest.get()?.revision, displayed()?.current]).toEqual([9, true]);
});

test("after missed updates it jumps, and still shows the sheet that was missed", () => {
  const { playback, displayed, seq } = start(BOT);
  playback.receive(table(40, BOT, 2));
  expect(seq()).toBe(40);
  expect(displayed()?.sheet?.last_sheet?.deal_number).toBe(1);
});

test.each([
  ["the computer waits", BOT, 1],
  ["people play on", PERSON, 2],
])("while a sheet is open, %s", (_, other, reached) => {
  const { playback, displayed, seq } = start(other);
  playback.receive(table(1, other, 2));
  playback.receive(table(2, other, 2));
  vi.runAllTimers();
  expect(seq()).toBe(reached);
  expect(displayed()?.sheet).not.toBeNull();

  playback.closeSheet();
  vi.runAllTimers();
  expect([seq(), displayed()?.sheet, displayed()?.current]).toEqual([2, null, true]);
});

test("a takeback jumps, with no animation and no sheet, even into the deal before", () => {
  const { playback, displayed, seq } = start(BOT);
  playback.receive(table(1, BOT, 2));
  vi.runAllTimers();
  expect(displayed()?.sheet).not.toBeNull();

  playback.receive({ ...table(2, BOT), last_move: { seat: 0, by: "takeback" } });
  expect(seq()).toBe(2);
  expect(displayed()).toMatchObject({ current: true, sheet: null, frame: { hold: 0 } });
});
