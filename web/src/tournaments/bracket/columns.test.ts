import { expect, test } from "vitest";
import type { RoundInfo } from "../../api/types";
import { bracketColumns } from "./columns";

const QUARTERS = {
  knockout: true,
  matches: [
    { slot: 0, entrants: ["a"], winner: "a" },
    { slot: 1, entrants: ["d", "e"], winner: "e" },
    { slot: 2, entrants: ["b"], winner: "b" },
    { slot: 3, entrants: ["c", "f"], winner: null },
  ],
};

function names(rounds: object[], withdrawn: string[] = []) {
  return bracketColumns(rounds as RoundInfo[], withdrawn).map((slots) =>
    slots.map(({ entrants }) => entrants.map((id) => id ?? "-").join("")).join(" "),
  );
}

test("winners move on before their round is paired, unless they have withdrawn", () => {
  expect(names([{ matches: [] }, QUARTERS])).toEqual(["a- de b- cf", "ae b-", "--"]);
  expect(names([QUARTERS], ["e"])[1]).toBe("a- b-");
});

test("a paired round shows its own matches, and leaves empty what nobody reached", () => {
  const semis = { knockout: true, matches: [{ slot: 1, entrants: ["b"], winner: "b" }] };
  expect(names([QUARTERS, semis]).slice(1)).toEqual(["-- b-", "-b"]);
});
