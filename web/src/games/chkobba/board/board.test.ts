import { expect, test } from "vitest";
import type { ChkobbaSheet, ChkobbaView, Choice, Play } from "../../../api/types";
import { TableLabels } from "../../../board/labels";
import { framesFor } from "./frames";
import { paginate } from "./pagination";
import { fitting, pick, whyNot } from "./selection";
import { placeSlots, spreadOf } from "./slots";

function choice(move: string): Choice & Play {
  const [card = "", ...takes] = move.split(/[:+]/);
  return { move, card, takes, chkobba: false, seat: 1 };
}

const SUMS = ["QH:AD+7C", "QH:3H+5S", "QH:AD+3H+4C"].map(choice);

test("a capture leaves gaps, and the next card fills the first", () => {
  const plays = ["7S:3H+4S", "2C"].map(choice);
  expect(spreadOf({ opening: ["KH", "3H", "JD", "4S"], plays, hand_sizes: [2, 2] }).slots).toEqual([
    "KH",
    "2C",
    "JD",
    null,
  ]);
});

test("the gaps close when the next packet is dealt, and not before", () => {
  const plays = ["KS:KH", "3S:3H", "2C", "2D:2C", "5C", "5D:5C"].map(choice);
  const deal = { opening: ["KH", "3H", "JD", "4S"], plays };
  expect(spreadOf({ ...deal, hand_sizes: [0, 0] }).slots).toEqual([null, null, "JD", "4S"]);
  expect(spreadOf({ ...deal, hand_sizes: [3, 3] })).toEqual({ slots: ["JD", "4S"], settled: 2 });
});

const FELTS = [
  { width: 330, height: 220 },
  { width: 190, height: 220 },
  { width: 240, height: 400 },
  { width: 600, height: 380 },
];

test.each(FELTS)("a settled spread is in the middle of %o, and any spread is inside it", (felt) => {
  for (let count = 1; count <= 12; count++) {
    const { card, places } = placeSlots({ slots: Array(count).fill("AS"), settled: count }, felt);
    const lefts = places.slice(0, count).map(({ left }) => left);
    const tops = places.slice(0, count).map(({ top }) => top);
    expect(lefts).toHaveLength(count);
    expect(card).toBeGreaterThanOrEqual(44);
    expect(Math.min(...lefts, ...tops)).toBeGreaterThanOrEqual(0);
    if (count > 4) continue;
    expect(Math.min(...lefts) + Math.max(...lefts) + card).toBeCloseTo(felt.width);
    expect(Math.min(...tops) + Math.max(...tops) + card * 1.4).toBeCloseTo(felt.height);
  }
});

test("each table card narrows the captures", () => {
  expect(fitting(SUMS, ["AD"])).toHaveLength(2);
  expect(fitting(SUMS, ["AD", "3H"])).toEqual([SUMS[2]]);
});

test("a tap adds a card, takes it back, starts another capture, or is refused", () => {
  expect(pick(SUMS, ["AD"], "3H")).toEqual(["AD", "3H"]);
  expect(pick(SUMS, ["AD"], "AD")).toEqual([]);
  expect(pick(SUMS, ["AD"], "5S")).toEqual(["5S"]);
  expect(pick(SUMS, ["AD"], "6S")).toBeNull();
});

test("a refusal names its rule", () => {
  expect(whyNot([choice("7S:7C")], "7S", "3H")).toBe("equal");
  expect(whyNot(SUMS, "QH", "JS")).toBe("tooHigh");
  expect(whyNot(SUMS, "QH", "6S")).toBe("noSum");
});

test("captures are paged only when they do not fit, and none is lost", () => {
  expect(paginate(SUMS, 350)).toEqual([SUMS]);
  expect(paginate(SUMS, 250)).toEqual([SUMS.slice(0, 2), SUMS.slice(2)]);
});

test("the last play is animated before the leftovers, the sheet and the next deal", () => {
  const before = {
    seat: 0,
    phase: "play",
    deal_number: 1,
    hand: [] as string[],
    hand_sizes: [0, 1],
    table: ["7C", "4S"],
    plays: [] as Play[],
    tally: { cards: [20, 17] },
  } as ChkobbaView;
  const last_play: Play = choice("7S:7C");
  const last_sheet = { deal_number: 1, last_play, leftovers: ["4S"] } as ChkobbaSheet;
  const after = { ...before, deal_number: 2, table: ["AH"], last_sheet };
  const labels = new TableLabels("chkobba", "french", { seat: 0, seats: [], running_score: true });

  const frames = framesFor(before, after, labels);

  const shownFrames = frames.map(({ view, sheet }) => (sheet ? "sheet" : view.table.join(" ")));
  expect(shownFrames).toEqual(["7C 4S", "4S", "4S", "", "sheet", "AH"]);
  expect(frames[1]?.view.tally.cards).toEqual([20, 19]);
  expect(frames[0]?.hold).toBeGreaterThanOrEqual(700);
  expect(frames.at(-1)?.view).toBe(after);
});
