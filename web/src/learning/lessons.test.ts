import { expect, test } from "vitest";
import { GAME_IDS } from "../api/games";
import { attempt, LESSONS, openingView, type Step } from "./lessons";

const STEPS = GAME_IDS.flatMap((game) => LESSONS[game].map((step) => [game, step] as const));

test.each(STEPS)("every legal move of a %s step is judged and played out (%#)", (game, step) => {
  const view = openingView(game, step);
  const turns = Object.keys(step.turns).map((turn) => turn.split(" "));
  expect(new Set(turns.flat())).toEqual(new Set(view.moves));
  const attempts = turns.map((turn) => attempt(game, step, turn));
  expect(attempts.filter(({ verdict }) => verdict === "right")).toHaveLength(1);
  expect(new Set(attempts.flatMap(({ views }) => views.map(({ seat }) => seat)))).toEqual(
    new Set([view.seat]),
  );
});

test("declarations may be made in any order", () => {
  const step = LESSONS.stovkahra.find(({ name }) => name === "declare") as Step;
  const { verdict, views } = attempt("stovkahra", step, ["declare:3T", "declare:3A", "pass"]);
  expect([verdict, views.at(-1)?.scores]).toEqual(["right", [0, 42]]);
});
