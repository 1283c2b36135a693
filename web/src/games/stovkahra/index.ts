import type { Game } from "../game";
import { OptionsForm } from "./OptionsForm";
import { describeRules, parseRules, summariseRules } from "./options";

export const stovkahra: Game = {
  id: "stovkahra",
  lengthOptions: ["matchsticks"],
  hasRunningScore: true,
  parseRules,
  seatCount: () => 4,
  summariseRules,
  describeRules,
  OptionsForm,
  loadGuide: async () => (await import("./Guide")).Guide,
};
