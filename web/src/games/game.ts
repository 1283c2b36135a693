import type { ComponentType } from "preact";
import type { SuitStyle } from "../cards";
import type { Fields } from "../storage";

export type GameId = "chkobba" | "stovkahra";

export interface RuleLine {
  label: string;
  value: string;
  hint?: string;
}

export interface OptionsFormProps {
  rules: Fields;
  onChange: (rules: Fields) => void;
}

/** What the shell needs from a game. `rules` are a table's options, as the server names them. */
export interface Game {
  id: GameId;
  /** The first is the default. */
  suitStyles: readonly [SuitStyle, ...SuitStyle[]];
  /** Whether points come in during a deal, so that a table may show or hide them. */
  hasRunningScore: boolean;
  /** Whether cards show what they capture with, in place of letters. */
  showsValues: boolean;
  /** Every option, with the default in place of any that is missing or invalid. */
  parseRules(rules: Fields): Fields;
  seatCount(rules: Fields): number;
  /** The options that matter most, in a few words each. */
  summariseRules(rules: Fields): string[];
  describeRules(rules: Fields): RuleLine[];
  OptionsForm: ComponentType<OptionsFormProps>;
  /** The body of the rules page. */
  loadGuide(): Promise<ComponentType>;
}
