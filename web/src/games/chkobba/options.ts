import { t } from "../../i18n";
import { type Fields, oneOf, wholeNumber } from "../../lib/storage";
import type { RuleLine } from "../game";

export const MAX_TARGET = 101;

export function parseRules(rules: Fields) {
  return {
    players: oneOf(rules.players, [2, 4]),
    target: wholeNumber(rules.target, 1, MAX_TARGET, 21),
    margin: oneOf(rules.margin, [1, 2]),
    cut_keep: oneOf(rules.cut_keep, [false, true]),
  };
}

export function summariseRules(rules: Fields): string[] {
  const { players, target } = parseRules(rules);
  return [t(`options.players.${players}`), t("options.target.brief", { target })];
}

export function describeRules(rules: Fields): RuleLine[] {
  const { players, target, margin, cut_keep } = parseRules(rules);
  return [
    { label: t("options.players"), value: t(`options.players.${players}`) },
    { label: t("options.target"), value: String(target) },
    { label: t("options.margin"), value: t(margin === 2 ? "common.yes" : "common.no") },
    { label: t("options.cutKeep"), value: t(cut_keep ? "common.yes" : "common.no") },
  ];
}
