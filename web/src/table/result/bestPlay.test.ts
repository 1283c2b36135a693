import { expect, test } from "vitest";
import { bestPlay } from "./bestPlay";

function play(seat: number, worth: number) {
  return { seat, worth, cards: [], title: () => "" };
}

const DEALS = new Map([
  [1, [play(0, 30), play(1, 50)]],
  [2, [play(2, 10)]],
  [4, [play(0, 5), play(3, 0)]],
]);

test("the best play is the team's own, or anyone's for a spectator", () => {
  expect(bestPlay(DEALS, 2, 0)).toMatchObject({ worth: 30, deal: 1, since: 1 });
  expect(bestPlay(DEALS, 2, null)).toMatchObject({ worth: 50, deal: 1, since: 1 });
});

test("it says where it began to look after a missed deal, and a play worth nothing is none", () => {
  expect(bestPlay(DEALS, 4, 0)).toMatchObject({ worth: 5, deal: 4, since: 4 });
  expect(bestPlay(DEALS, 4, 1)).toBeUndefined();
});
