import type { ChkobbaRules } from "../../../api/types";
import type { Game } from "../protocol";
import { CARDS, checkRules, DEFAULTS } from "./rules";
import { ChkobbaState } from "./state";

export const GAME: Game<ChkobbaRules> = {
  name: "chkobba",
  cards: CARDS,
  defaults: DEFAULTS,
  checkRules,
  players: (rules) => rules.players,
  start: (rules, dealer) => new ChkobbaState(rules, dealer),
  keepsTurn: () => false,
};
