import type { SuitStyle } from "../cards";
import type { Fields } from "../storage";

export type GameId = "chkobba" | "stovkahra";

export interface RuleLine {
  label: string;
  value: string;
  hint?: string;
}

/** What the shell needs from a game. `rules` are a table's options, as the server names them. */
export interface Game {
  id: GameId;
  /** The first is the default. */
  suitStyles: readonly [SuitStyle, ...SuitStyle[]];
  /** Whether points come in during a deal, so that a table may show or hide them. */
  hasRunningScore: boolean;
  describeRules(rules: Fields): RuleLine[];
}
