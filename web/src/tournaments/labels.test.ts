import { beforeAll, expect, test } from "vitest";
import type { TournamentInfo } from "../api/types";
import { loadDeferredMessages } from "../i18n";
import { foldText, parseScore } from "./fields/text";
import { formatDuration, roundName } from "./labels";

beforeAll(() => loadDeferredMessages());

function withSlots(...rounds: (number[] | "swiss")[]) {
  return {
    rounds: rounds.map((slots) => ({
      knockout: slots !== "swiss",
      matches: slots === "swiss" ? [] : slots.map((slot) => ({ slot })),
    })),
  } as TournamentInfo;
}

test("a knockout's rounds are named by the bracket, also when a void match empties a half", () => {
  const tournament = withSlots("swiss", [0, 1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3], [0], [0]);
  expect([1, 2, 3, 4, 5].map((number) => roundName(tournament, number))).toEqual([
    ...["Round 1", "Last 16", "Quarter-finals", "Semi-finals", "Final"],
  ]);
});

test("a duration takes the largest unit that divides it", () => {
  expect([90, 5400, 3600].map(formatDuration)).toEqual(["90 seconds", "90 minutes", "1 hour"]);
});

test("a score is a whole number, in any digits that a keyboard types", () => {
  expect([" 21 ", "٢١", "۲۱", "0"].map(parseScore)).toEqual([21, 21, 21, 0]);
  expect(["", "-1", "2.5", "1e3", "21-9"].filter((text) => parseScore(text) !== undefined)).toEqual(
    [],
  );
});

test("a search ignores case, accents and a hamza", () => {
  expect(["Jiří", "أحمد"].map(foldText)).toEqual(["jiri", "احمد"]);
});
