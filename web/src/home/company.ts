import type { TableRequest } from "../api/club";
import type { Game } from "../games/game";
import { type Fields, load, oneOf, save } from "../storage";

/** Seconds for a move; 0 is no timer. */
export const TIMERS = [0, 15, 30, 60, 120];

/** A player's choices for a table between people, beside its house rules. */
export interface Company {
  seconds: number;
  runningScore: boolean;
  public: boolean;
}

export function loadCompany(): Company {
  const stored = load("company");
  return {
    seconds: oneOf<number>(stored.seconds, [30, ...TIMERS]),
    runningScore: oneOf(stored.runningScore, [false, true]),
    // Never remembered, so that no table is listed by habit.
    public: false,
  };
}

export function saveCompany({ seconds, runningScore }: Company): void {
  save("company", { seconds, runningScore });
}

export function tableWithFriends(game: Game, rules: Fields, company: Company): TableRequest {
  const others = Array<string>(game.seatCount(rules) - 1).fill("open");
  return {
    game: game.id,
    rules,
    seats: ["me", ...others],
    turn_seconds: company.seconds || null,
    public: company.public,
    // Four players have partners to settle first.
    auto_start: others.length === 1,
    ...(game.hasRunningScore && { running_score: company.runningScore }),
  };
}
