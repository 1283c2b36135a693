import { t } from "../i18n";
import { fields } from "../lib/storage";
import { findGame } from "./index";
import "./house-rules.css";

interface HouseRulesProps {
  game: string;
  rules: object;
  runningScore?: boolean;
}

/** A read-only list of a table's rules. */
export function HouseRules({ game, rules, runningScore }: HouseRulesProps) {
  const known = findGame(game);
  const lines = known?.describeRules(fields(rules)) ?? [];
  if (known?.hasRunningScore && runningScore !== undefined) {
    lines.push({
      label: t("options.runningScore"),
      value: t(runningScore ? "common.yes" : "common.no"),
    });
  }
  return (
    <dl class="house-rules">
      {lines.map(({ label, value, hint }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
          {hint && <dd class="field-hint">{hint}</dd>}
        </div>
      ))}
    </dl>
  );
}
