import { afterEach, expect, test, vi } from "vitest";
import { chkobba } from "../../games/chkobba";
import type { Game } from "../../games/game";
import { stovkahra } from "../../games/stovkahra";
import { loadSetup, tableAgainstComputer } from "./setup";

const club = {
  name: null,
  games: ["chkobba", "stovkahra"],
  bots: ["casual", "master"],
  default_bot: "casual",
};

function tableFrom(game: Game, stored: object) {
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(stored) });
  return tableAgainstComputer(game, loadSetup(game), club);
}

afterEach(() => vi.unstubAllGlobals());

test("saved choices that are no longer valid fall back to the defaults", () => {
  expect(
    tableFrom(chkobba, { bot: "retired", rules: { players: 4, target: 500, jokers: 2 } }),
  ).toEqual({
    game: "chkobba",
    rules: { players: 4, target: 21, margin: 1, cut_keep: false },
    seats: ["me", "bot:casual", "bot:casual", "bot:casual"],
  });
});

test("the partner follows the opponents' level until one is chosen", () => {
  const seats = (game: Game, stored: object) => tableFrom(game, stored).seats.join(" ");
  expect(seats(stovkahra, { bot: "master" })).toBe("me bot:master bot:master bot:master");
  expect(seats(stovkahra, { partner: "master" })).toBe("me bot:casual bot:master bot:casual");
  expect(seats(chkobba, { partner: "master" })).toBe("me bot:casual");
});

test("the running score is on against the computer, unless turned off", () => {
  expect(tableFrom(stovkahra, {}).running_score).toBe(true);
  expect(tableFrom(stovkahra, { runningScore: false }).running_score).toBe(false);
});
