import { expect, test } from "vitest";
import { sortHand } from "./hand/handOrder";
import { sideOf } from "./seating";

test("the next player sits on the left clockwise, and on the right anticlockwise", () => {
  const sides = (clockwise: boolean) => [3, 0, 1, 2].map((seat) => sideOf(seat, 3, 4, clockwise));
  expect(sides(true)).toEqual(["bottom", "left", "top", "right"]);
  expect(sides(false)).toEqual(["bottom", "right", "top", "left"]);
});

test("a spectator sits behind seat 0", () => {
  expect([0, 1].map((seat) => sideOf(seat, null, 2, false))).toEqual(["bottom", "top"]);
});

test.each([
  ["dealt", "7H AD KS AH"],
  ["suit", "KS AH 7H AD"],
  ["rank", "AH AD KS 7H"],
] as const)("hand order: %s", (order, sorted) => {
  expect(sortHand(["7H", "AD", "KS", "AH"], order, "AKQJT987").join(" ")).toBe(sorted);
});
