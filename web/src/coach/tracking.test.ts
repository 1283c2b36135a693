import { expect, test } from "vitest";
import type { StovkahraView } from "../api/types";
import { track } from "./tracking";

test("the trump card and the open cards are in sight until they are gone", () => {
  const view = {
    game: "stovkahra",
    hand: ["AH", "7S"],
    trick: ["KD"],
    tricks: [{ cards: ["8C", "9C", "TC", "JC"] }],
    trump_card: "QS",
    open_cards: ["8C", "KD", "AS"],
    scores: [0, 0],
  } as StovkahraView;
  const { visible, gone, trumps } = track(view);
  expect(visible.sort()).toEqual(["7S", "AH", "AS", "KD", "QS"]);
  expect(gone).toContain("8C");
  expect(trumps).toEqual({ suit: "S", out: 7 });
});
