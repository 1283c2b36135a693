import type { Game } from "../game";
import { describeRules } from "./options";

export const chkobba: Game = {
  id: "chkobba",
  suitStyles: ["french", "four-colour"],
  hasRunningScore: false,
  describeRules,
};
