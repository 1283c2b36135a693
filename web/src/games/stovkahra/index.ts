import type { Game } from "../game";
import { describeRules } from "./options";

export const stovkahra: Game = {
  id: "stovkahra",
  suitStyles: ["french", "four-colour", "german"],
  hasRunningScore: true,
  describeRules,
};
