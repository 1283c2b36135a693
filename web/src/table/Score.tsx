import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import type { Voice } from "./voice";

interface ScoreProps {
  voice: Voice;
  scores: readonly [number, number];
  target: number;
  /** A small line under a team's score. */
  detail: (team: 0 | 1) => ComponentChildren;
}

/** Each number is in one box with its team, so no writing direction can part them. */
export function Score({ voice, scores, target, detail }: ScoreProps) {
  return (
    <section class="score" aria-label={t("table.score")}>
      {voice.teams.map((team) => (
        <div key={team} class="score-team" data-team={team}>
          <span class="score-name">{voice.team(team)}</span>
          <b class="score-points">{scores[team]}</b>
          <span class="score-detail">{detail(team)}</span>
        </div>
      ))}
      <span class="score-target">{t("table.target", { target })}</span>
    </section>
  );
}
