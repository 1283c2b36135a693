import { expect, test } from "vitest";
import { handLayout } from "./hand/handLayout";
import { sortHand } from "./hand/handOrder";
import { sideOf } from "./seating";
import { reactionTo } from "./seats/reactions";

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

test.each([
  { width: 350, height: 156 },
  { width: 300, height: 195 },
  { width: 352, height: 68 },
  { width: 1030, height: 167 },
])("every card of a hand is inside %o, with 44 px of it to tap", (size) => {
  for (let count = 1; count <= 8; count++) {
    const { card, places } = handLayout(count, size);
    places.forEach(({ left, top }, index) => {
      expect(Math.min(left, size.width - left - card)).toBeGreaterThan(-0.01);
      expect(Math.min(top, size.height - top - card * 1.4)).toBeGreaterThan(-0.01);
      for (const later of places.slice(index + 1)) {
        expect(Math.max(later.left - left, later.top - top)).toBeGreaterThan(43.99);
      }
    });
  }
});

test("one character reacts, to every other celebrated play and to nothing else", () => {
  const celebration = { title: "", detail: "" };
  const view = { deal_number: 1, hand_sizes: [2, 2, 2, 1] };
  expect(reactionTo({ celebration, to: 1 }, view, [1, 2, 3])).toEqual({ seat: 1, mood: "glad" });
  expect(reactionTo({ celebration, to: 0 }, view, [1, 2])).toEqual({ seat: 1, mood: "startled" });
  expect(reactionTo({ celebration, to: 3 }, view, [1, 2, 3])).toBeNull();
  expect(reactionTo({ celebration, to: 1 }, view, [])).toBeNull();
  expect(reactionTo({ to: 1 }, view, [1, 2, 3])).toBeNull();
});
