import type { ComponentType } from "preact";
import type { GameId } from "../api/games";
import type { Fields } from "../lib/storage";

export interface RuleLine {
  label: string;
  value: string;
  hint?: string;
}

export interface OptionsFormProps {
  rules: Fields;
  /** A match has a set number of deals, so the game's `lengthOptions` are not offered. */
  fixedDeals?: boolean;
  onChange: (rules: Fields) => void;
}

/** What the pages need from a game. `rules` are a table's options, as the server names them. */
export interface Game {
  id: GameId;

  /** Whether points are scored during a deal, so that a table may show or hide them. */
  hasRunningScore: boolean;

  /** The options that decide when a match ends. */
  lengthOptions: readonly string[];

  /** Every option, with the default in place of any that is missing or invalid. */
  parseRules(rules: Fields): Fields;
  seatCount(rules: Fields): number;
  /** The options that matter most, in a few words each. The last is the match's length. */
  summariseRules(rules: Fields): string[];
  describeRules(rules: Fields): RuleLine[];
  OptionsForm: ComponentType<OptionsFormProps>;
  /** The body of the rules page. */
  loadGuide(): Promise<ComponentType>;
}
