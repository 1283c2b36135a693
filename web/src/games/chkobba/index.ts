import type { Game } from "../game";
import { OptionsForm } from "./OptionsForm";
import { describeRules, parseRules, summariseRules } from "./options";

export const chkobba: Game = {
  id: "chkobba",
  lengthOptions: ["target", "margin"],
  hasRunningScore: false,
  parseRules,
  seatCount: (rules) => parseRules(rules).players,
  summariseRules,
  describeRules,
  OptionsForm,
  loadGuide: async () => (await import("./Guide")).Guide,
};
