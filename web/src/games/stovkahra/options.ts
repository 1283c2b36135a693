import { t } from "../../i18n";
import { type Fields, oneOf, wholeNumber } from "../../lib/storage";
import type { RuleLine } from "../game";

export const MAX_MATCHSTICKS = 20;

export function parseRules(rules: Fields) {
  return {
    matchsticks: wholeNumber(rules.matchsticks, 0, MAX_MATCHSTICKS, 0),
    combinations: oneOf(rules.combinations, ["club", "sumice"]),
    when_void: oneOf(rules.when_void, ["trump", "overtrump", "free"]),
    shuffle: oneOf(rules.shuffle, ["game", "deal"]),
  };
}

export const RULE_SETS = {
  club: { combinations: "club", when_void: "trump", shuffle: "game" },
  sumice: { combinations: "sumice", when_void: "overtrump", shuffle: "game" },
} as const;

/** The named rule set that matches these rules, if any. The match's length is ignored. */
export function ruleSet(rules: Fields): keyof typeof RULE_SETS | undefined {
  const { combinations, when_void, shuffle } = parseRules(rules);
  const set = RULE_SETS[combinations];
  return set.when_void === when_void && set.shuffle === shuffle ? combinations : undefined;
}

export function summariseRules(rules: Fields): string[] {
  const { matchsticks: count } = parseRules(rules);
  return [
    t(`options.set.${ruleSet(rules) ?? "custom"}`),
    count ? t("options.matchsticks.brief", { count }) : t("options.target.brief", { target: 100 }),
  ];
}

function lengthText(count: number): string {
  return count ? t("options.length.matchsticks", { count }) : t("options.length.single");
}

export function describeRules(rules: Fields): RuleLine[] {
  const { matchsticks, combinations, when_void, shuffle } = parseRules(rules);
  return [
    { label: t("options.length"), value: lengthText(matchsticks) },
    {
      label: t("options.combinations"),
      value: t(`options.set.${combinations}`),
      hint: t(`options.combinations.${combinations}.hint`),
    },
    {
      label: t("options.whenVoid"),
      value: t(`options.whenVoid.${when_void}`),
      hint: t(`options.whenVoid.${when_void}.hint`),
    },
    {
      label: t("options.shuffle"),
      value: t(`options.shuffle.${shuffle}`),
      hint: t(`options.shuffle.${shuffle}.hint`),
    },
  ];
}
