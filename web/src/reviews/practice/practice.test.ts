import { expect, test } from "vitest";
import type { JudgedMove } from "../../api/types";
import { advance, answer, begin, reveal } from "./practice";

const JUDGED = {
  move: "KC",
  loss: 1,
  options: [
    { move: "7D", loss: 0, verdict: "best", sound: true },
    { move: "2S", loss: 0.1, verdict: "unclear", sound: true },
    { move: "3S", loss: 1.5, verdict: "unclear", sound: true },
    { move: "enough", loss: 0.01, verdict: "unclear", sound: false },
    { move: "KC", loss: 1, verdict: "blunder", sound: false },
  ],
} as JudgedMove;

test("only a sound move that loses less than the one played is an answer", () => {
  const kinds = JUDGED.options.map(({ move }) => answer(begin([4]), JUDGED, move).outcome?.kind);
  expect(kinds).toEqual(["found", "found", "wrong", "wrong", "wrong"]);
});

test("a mistake whose answer was shown comes again, until it is found", () => {
  const shown = advance(reveal(begin([4, 9])));
  expect(shown.queue).toEqual([9, 4]);
  const done = [9, 4].reduce((practice) => advance(answer(practice, JUDGED, "7D")), shown);
  expect(done).toMatchObject({ queue: [], total: 2, missed: [4] });
});
