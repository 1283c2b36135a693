import type { TableRequest } from "../../api/endpoints";
import type { Game } from "../../games/game";
import { type Fields, load, oneOf, save } from "../../lib/storage";

/** Seconds for a move; 0 is no timer. */
export const TIMERS = [0, 15, 30, 60, 120];

/** The options for a table with friends, other than its house rules. */
export interface TableOptions {
  seconds: number;
  runningScore: boolean;
  public: boolean;
}

// Browsers have stored the options under this name.
const STORAGE_KEY = "company";

export function loadTableOptions(): TableOptions {
  const stored = load(STORAGE_KEY);
  return {
    seconds: oneOf<number>(stored.seconds, [30, ...TIMERS]),
    runningScore: oneOf(stored.runningScore, [false, true]),
    // Never saved, so that a table is public only by an explicit choice.
    public: false,
  };
}

export function saveTableOptions({ seconds, runningScore }: TableOptions): void {
  save(STORAGE_KEY, { seconds, runningScore });
}

export function tableWithFriends(game: Game, rules: Fields, options: TableOptions): TableRequest {
  const others = Array<string>(game.seatCount(rules) - 1).fill("open");
  return {
    game: game.id,
    rules,
    seats: ["me", ...others],
    turn_seconds: options.seconds || null,
    public: options.public,
    // Four players need time to choose partners.
    auto_start: others.length === 1,
    ...(game.hasRunningScore && { running_score: options.runningScore }),
  };
}
