import type { GameProgress, ReviewedMatch, Trend } from "../api/types";
import { t } from "../i18n";
import { formatDateTime } from "../i18n/dates";
import { formatWhole } from "../i18n/numbers";
import { points } from "../reviews/format";
import { Chart } from "./Chart";

const MEASURES = {
  accuracy: { format: formatWhole, range: accuracyRange },
  points_per_deal: { format: points, range: pointsRange },
};

function accuracyRange(values: number[]): [number, number] {
  return [Math.min(80, Math.floor(Math.min(...values) / 20) * 20), 100];
}

function pointsRange(values: number[]): [number, number] {
  return [0, Math.max(2, Math.ceil(Math.max(...values) / 2) * 2)];
}

export function Change({ trend }: { trend: Trend }) {
  return (
    <b class="progress-change" data-change={trend.change}>
      {t(`progress.change.${trend.change}`)}
    </b>
  );
}

/** Accuracy and points given up, match by match. */
export function Trends({ progress }: { progress: GameProgress }) {
  const { reviewed, recent, trend_needs } = progress;
  const hasAssisted = reviewed.some(({ assisted }) => assisted);
  return (
    <>
      {(["accuracy", "points_per_deal"] as const).map((measure) => {
        const trend = progress[measure];
        const { format, range } = MEASURES[measure];
        const title = t(`progress.${measure}`);
        return (
          <section key={measure} class="progress-card" data-measure={measure} aria-label={title}>
            <h2>{title}</h2>
            <p class="progress-figure">
              <strong>{trend ? format(trend.now) : "–"}</strong>{" "}
              {trend ? <Change trend={trend} /> : t("progress.change.too_early")}
            </p>
            <p class="progress-note">
              {trend && trend.before !== null
                ? t("progress.compared", { matches: recent, before: format(trend.before) })
                : t("progress.needs", { matches: trend_needs })}
            </p>
            {reviewed.length > 0 && (
              <Chart
                matches={reviewed}
                measure={measure}
                range={range(reviewed.map((each) => each[measure]))}
                label={title}
              />
            )}
          </section>
        );
      })}
      {reviewed.length > 0 && (
        <details class="progress-matches">
          <summary>{t("progress.matches")}</summary>
          <p class="progress-note">{t("progress.key")}</p>
          <MatchTable matches={reviewed} />
        </details>
      )}
      {hasAssisted && <p class="progress-note progress-wide">{t("progress.key.assisted")}</p>}
    </>
  );
}

function MatchTable({ matches }: { matches: readonly ReviewedMatch[] }) {
  return (
    <table class="progress-table">
      <thead>
        <tr>
          <th scope="col">{t("review.title")}</th>
          <th scope="col">{t("progress.accuracy")}</th>
          <th scope="col">{t("progress.points_per_deal")}</th>
        </tr>
      </thead>
      <tbody>
        {[...matches].reverse().map((match) => (
          <tr key={match.table}>
            <th scope="row">
              <a href={`/review/${match.table}`}>
                {formatDateTime(match.finished)}
                {match.assisted && ` · ${t("coach.assisted")}`}
              </a>
            </th>
            <td>{formatWhole(match.accuracy)}</td>
            <td>{points(match.points_per_deal)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
