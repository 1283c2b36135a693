import type { StovkahraRules } from "../../../api/types";
import type { Game } from "../protocol";
import { isDeclaration } from "./notation";
import { CARDS, checkRules, DEFAULTS, SEATS } from "./rules";
import { StovkahraState } from "./state";

export const GAME: Game<StovkahraRules> = {
  name: "stovkahra",
  cards: CARDS,
  defaults: DEFAULTS,
  checkRules,
  players: () => SEATS,
  start: (rules, dealer) => new StovkahraState(rules, dealer),
  keepsTurn: isDeclaration,
};
