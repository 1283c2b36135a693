import { expect, test } from "vitest";
import type { MatchInfo, TournamentInfo } from "../../api/types";
import { resultFor, whatIsNext } from "./next";

const DUE = { entrants: ["a", "b"], outcome: null };
const WON = { ...DUE, outcome: "played", winner: "a", scores: [21, 3] };
const LOST = { ...WON, winner: "b" };
const OTHERS = { entrants: ["c", "d"], outcome: null };
const round = (...matches: object[]) => ({ rounds: [{ matches }] });
const knockout = (...matches: object[]) => ({ rounds: [{ matches, knockout: true }] });

test.each([
  ["start", { rounds: [] }],
  ["partner", { rounds: [], entrants: [{ id: "a", needs_partner: true }] }],
  [null, round(DUE)],
  ["otherTables", round(WON, OTHERS)],
  ["otherTables", round(OTHERS)],
  ["pairing", round(LOST)],
  ["lastTables", { ...round(WON, OTHERS), next_stage: null }],
  ["otherTables", { ...knockout(WON, OTHERS), next_stage: null }],
  ["out", knockout(LOST, OTHERS)],
  ["out", knockout(OTHERS)],
  ["withdrawn", { ...round(LOST), entrants: [{ id: "a", withdrawn: true }] }],
  ["finished", { ...knockout(LOST), status: "finished" }],
])("an entrant's next step is %s", (wait, state) => {
  const base = { me: { entrant: "a" }, entrants: [{ id: "a" }], next_stage: "main" };
  expect(whatIsNext({ ...base, ...state } as unknown as TournamentInfo)?.wait).toBe(wait);
});

test.each([
  ["absent", { outcome: "no_show", winner: null }],
  ["walkover", { outcome: "no_show", winner: "a" }],
  ["drawn", { outcome: "entered", winner: null, scores: [4, 4] }],
  ["unscored", { outcome: "played", winner: null, scores: null }],
])("a result reads as %s", (words, match) => {
  expect(resultFor(match as MatchInfo, "a")).toBe(words);
});
