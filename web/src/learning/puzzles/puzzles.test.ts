import { describe, expect, test } from "vitest";
import { GAME_IDS } from "../../api/games";
import type { OwnPuzzle, View } from "../../api/types";
import type { StovkahraState } from "../../engine/games/stovkahra/state";
import messages from "../../i18n/locales/en/puzzles.json";
import { byItem, type Result } from "../sync/results";
import { entriesOf, type IndexRow, STOCK } from "./catalogue";
import { differences, finalLead } from "./differences";
import { holdings } from "./knowledge";
import {
  answersOf,
  type Decision,
  extend,
  isRight,
  nextTurn,
  type Puzzle,
  playLine,
  sideLine,
  solution,
} from "./lines";
import { nextForRating, ratingOf } from "./rating";
import { dailyNumber, repeats, streak } from "./schedule";

const FILES = import.meta.glob<string>("./data/*.json", {
  eager: true,
  query: "?raw",
  import: "default",
});
const DAY = 86_400;

function indexOf(game: string) {
  return entriesOf(JSON.parse(FILES[`./data/catalogue-${game}.json`] ?? "") as IndexRow[]);
}

function puzzlesOf(game: string): Puzzle[] {
  const names = Object.keys(FILES).filter((name) => name.includes(`-${game}-`));
  names.sort((a, b) => a.slice(-7).localeCompare(b.slice(-7)));
  return names.flatMap((name) => JSON.parse(FILES[name] ?? ""));
}

function everyLine(puzzle: Puzzle, before: Decision[] = []): Decision[][] {
  const turn = nextTurn(puzzle, before);
  if (!turn) return [before];
  return answersOf(turn).flatMap((answer) => everyLine(puzzle, [...before, { turn, answer }]));
}

function result(kind: Result["kind"], item: number | string, at: number, value: number): Result {
  return { game: "chkobba", kind, item: String(item), at, value };
}

describe.each(GAME_IDS)("%s", (game) => {
  const puzzles = puzzlesOf(game);

  test("every line plays on the browser's rules, and only the right ones reach a proven lead", () => {
    expect(puzzles).toHaveLength(indexOf(game).length);
    const faulty = puzzles.filter((puzzle) =>
      everyLine(puzzle).some((decisions) => {
        const line = playLine(game, puzzle, decisions);
        const reaches = () => finalLead(line) >= (puzzle.target ?? 0);
        return puzzle.goal === "lead" && reaches() !== decisions.every(isRight);
      }),
    );
    expect(faulty).toEqual([]);
  }, 60_000);

  test("the parts of a reason add up to the difference between its two lines", () => {
    for (const puzzle of puzzles.filter(({ goal }, at) => goal === "lead" && at % 4 === 0)) {
      const solved = playLine(game, puzzle, solution(puzzle, []));
      const failed = playLine(game, puzzle, sideLine(solved.decisions, 0) ?? []);
      const total = differences(solved, failed).reduce((sum, [, each]) => sum + each, 0);
      expect(total).toBe(finalLead(solved) - finalLead(failed));
    }
  });

  test("what is said of the other hands is true", () => {
    for (const puzzle of puzzles.filter((_, at) => at % 10 === 0)) {
      const { views, end } = playLine(game, puzzle, []);
      for (const { seat, holds, mayHold } of holdings(views[0] as View)) {
        const hand = (end as StovkahraState).hands[seat] ?? [];
        expect(hand).toEqual(expect.arrayContaining(holds));
        expect([...holds, ...mayHold]).toEqual(expect.arrayContaining(hand));
      }
    }
  }, 60_000);

  test("every theme has a name", () => {
    const themes = new Set(indexOf(game).flatMap((each) => each.themes));
    expect([...themes].filter((theme) => !(`puzzle.theme.${theme}` in messages))).toEqual([]);
  });
});

test("a false call after a right declaration fails an own puzzle", () => {
  const stored = puzzlesOf("stovkahra").find(({ position }) => position.moves === "") as Puzzle;
  const move = stored.turn.right[0]?.move ?? "";
  const position = { ...stored.position, scores: undefined };
  const puzzle: Puzzle = { position, goal: "best", turn: { right: [{ move }] } };
  const after = (last: string) =>
    extend("stovkahra", puzzle, playLine("stovkahra", puzzle, []), [move, last]);
  expect(after("pass").decisions.every(isRight)).toBe(true);
  expect(after("enough").decisions.every(isRight)).toBe(false);
});

test("the rating finds a player's strength, and the puzzles follow it", () => {
  const index = indexOf("chkobba");
  const [weak, strong] = [1100, 1600].map((strength) => {
    const tries = new Map<string, Result>();
    let [owed, offered] = [0, 0];
    for (let at = 1; at <= 100; at++) {
      const next = nextForRating(index, tries, ratingOf(tries, index).rating, new Set());
      offered = next?.rating ?? 0;
      // The player solves the expected share, with no luck.
      owed += 1 / (1 + 10 ** ((offered - strength) / 400));
      const value = Math.round(owed);
      owed -= value;
      tries.set(String(next?.number), result("puzzle", next?.number ?? 0, at, value));
    }
    expect(ratingOf(tries, index)).toMatchObject({ provisional: false, tries: 100 });
    expect(Math.abs(ratingOf(tries, index).rating - strength)).toBeLessThan(60);
    return offered;
  });
  expect(strong).toBeGreaterThan((weak ?? 0) + 150);
});

test("what the release stored as solved is not rated, and not set again", () => {
  const index = indexOf("chkobba").slice(0, 3);
  const tries = byItem([result("puzzle", 1, 0, 1), result("puzzle", 2, 0, 1)], "chkobba", "puzzle");
  expect(ratingOf(tries, index).tries).toBe(0);
  expect(nextForRating(index, tries, 1100, new Set())?.number).toBe(3);
});

test("the daily puzzle goes through the stock's new puzzles", () => {
  const numbers = Array.from({ length: STOCK - 120 }, (_, day) => dailyNumber(20_000 + day));
  expect(numbers.sort((a, b) => a - b)).toEqual(numbers.map((_, at) => 121 + at));
});

test("a streak lasts through the day after it, and no longer", () => {
  const days = [7, 9, 10, 11].map((day) => result("daily", day, day * DAY, 1));
  const done = byItem(days, "chkobba", "daily");
  expect([11, 12, 13].map((day) => streak(done, day))).toEqual([3, 3, 0]);
});

test("an own puzzle comes back at growing intervals, and from the start after a failure", () => {
  const ownPuzzles = [{ id: "a", game: "chkobba", created: 0 } as OwnPuzzle];
  const due = (...results: Result[]) => repeats({ results, ownPuzzles }, "chkobba")[0]?.due;
  expect(due()).toBe(0);
  const waits = [0, 1, 2, 3, 4, 5].map((value) => due(result("mistake", "a", 100.9 * DAY, value)));
  expect(waits).toEqual([101, 103, 107, 121, 160, undefined]);
});
