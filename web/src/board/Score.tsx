import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { TableLabels } from "./labels";

interface ScoreProps {
  labels: TableLabels;
  scores: readonly [number, number];
  target: number;
  /** A small line under a team's score. */
  detail: (team: 0 | 1) => ComponentChildren;
}

/**
 * Each score shares an element with its team's name, so that bidi reordering cannot separate them.
 */
export function Score({ labels, scores, target, detail }: ScoreProps) {
  return (
    <section class="score" aria-label={t("table.score")}>
      {labels.teams.map((team) => (
        <div key={team} class="score-team" data-team={team}>
          <span class="score-name" data-pair={labels.namesPairs || undefined}>
            {labels.team(team)}
          </span>
          <b class="score-points">{scores[team]}</b>
          <span class="score-detail">{detail(team)}</span>
        </div>
      ))}
      <span class="score-target">{t("table.target", { target })}</span>
    </section>
  );
}
