import { describe, expect, test } from "vitest";
import type { Fields } from "../lib/storage";
import { chkobba } from "./chkobba/scoring";
import MATCHES from "./matches.jsonl?raw";
import { addUp, type Limit, type Scoring } from "./scoring";
import { stovkahra } from "./stovkahra/scoring";

function sheetOf<Deal>(scoring: Scoring<Deal>, rules: Fields, deals: Fields[], limit?: Limit) {
  return addUp(scoring, rules, deals.map(scoring.parse), limit);
}

// Played by the server's rules. tests/scorepad/test_matches.py keeps the file up to date.
test("every deal and match comes out as the server scored it", () => {
  const matches = MATCHES.trim().split("\n");
  expect(matches.length).toBeGreaterThan(30);
  for (const { game, rules, deals, sheets, result } of matches.map((line) => JSON.parse(line))) {
    const sheet =
      game === "chkobba" ? sheetOf(chkobba, rules, deals) : sheetOf(stovkahra, rules, deals);
    expect(sheet.problem).toBeUndefined();
    const scored = sheet.scored.map((each) => [each.points, each.scores, each.outcome ?? null]);
    expect(scored).toEqual(sheets);
    expect(sheet.result).toEqual(result);
  }
});

describe("Chkobba", () => {
  const hand = { cards: [23], diamonds: [6], sevens: [3], hayya: 0, chkobbas: [2] };
  const reversed = { cards: [17], diamonds: [4], sevens: [1], hayya: 1, chkobbas: [0, 2] };

  test.each([
    [{ cards: [] }, "missing"],
    [{ cards: [23, 18] }, "total"],
    [{ diamonds: [null, 11] }, "total"],
    [{ sevens: [2] }, "missing"],
    [{ hayya: "us" }, "choose"],
    [{ sevens: [0] }, "hayya"],
    [{ diamonds: [0] }, "hayya"],
    [{ cards: [7] }, "pile"],
    [{ cards: [36] }, "pile"],
    [{ sevens: [2], sixes: [4], diamonds: [1] }, "pile"],
    [{ cards: [39], diamonds: [10], sevens: [4] }, "oneCard"],
    [{ chkobbas: [12] }, "chkobbas"],
    [{ chkobbas: [11, 8] }, "most"],
  ])("refuses %j", (change, why) => {
    const { problem } = sheetOf(chkobba, {}, [{ ...hand, ...change }]);
    expect(problem?.problem).toBe(`pad.problem.${why}`);
  });

  test("deals after the end do not count", () => {
    const { scored, result } = sheetOf(chkobba, { target: 11 }, [hand, hand, reversed]);
    expect([scored.length, result]).toEqual([2, { scores: [12, 0], winner: 0 }]);
  });

  test("a set number of deals may end level, unless a winner is needed", () => {
    const after = (deals: Fields[], limit: Limit) => sheetOf(chkobba, {}, deals, limit).result;
    expect(after([hand], { deals: 2 })).toBeUndefined();
    expect(after([hand, reversed], { deals: 2 })).toEqual({ scores: [6, 6], winner: null });
    const knockout = { deals: 2, needsWinner: true };
    expect(after([hand, reversed], knockout)).toBeUndefined();
    expect(after([hand, reversed, reversed], knockout)).toEqual({ scores: [6, 12], winner: 1 });
  });
});

describe("Stovkahra", () => {
  const deal = { cards: [40], last: 1 };
  const falseCall = (caller: number) => ({ caller, cards: [0, 0] });

  test.each([
    [{ cards: [40, 38] }, "total"],
    [{ cards: [70] }, "cardPoints"],
    [{ last: null }, "choose"],
    [{ caller: 0 }, "both"],
    [{ caller: 0, cards: [40, 33] }, "most"],
    [{ declared: { A: [3, 3] } }, "rank"],
    [{ declared: { A: [3], K: [3], Q: [3], J: [3], T: [3] } }, "declarations"],
    [{ sevens: [2, 1], firstSeven: 0, lastSeven: true }, "sevens"],
  ])("refuses %j", (change, why) => {
    const { problem } = sheetOf(stovkahra, {}, [{ ...deal, ...change }]);
    expect(problem?.problem).toBe(`pad.problem.${why}`);
  });

  test("asks who was first when both reach 100", () => {
    expect(sheetOf(stovkahra, {}, [deal, deal, deal]).problem?.row).toBe("pad.firstToHundred");
    const { result } = sheetOf(stovkahra, {}, [deal, deal, { ...deal, firstToHundred: 1 }]);
    expect(result).toEqual({ scores: [120, 114], winner: 1 });
  });

  test("a correction stops the sheet at a later deal that no longer fits", () => {
    const taken = { ...falseCall(1), settle: "subtract" };
    const series = (deals: Fields[]) => sheetOf(stovkahra, { matchsticks: 5 }, deals);
    expect(series([falseCall(0), taken]).position.matchsticks).toEqual([0, 0]);
    expect(series([falseCall(0), falseCall(1)]).problem?.row).toBe("pad.settle");
    const { scored, problem } = series([falseCall(1), taken]);
    expect([scored.length, problem?.problem]).toEqual([1, "pad.problem.subtract"]);
  });
});
