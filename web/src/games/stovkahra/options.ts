import { t } from "../../i18n";
import { type Fields, oneOf, wholeNumber } from "../../storage";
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
