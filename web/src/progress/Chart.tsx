import "../rated/rating-chart.css";

import type { ReviewedMatch } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";

/** The line is the mean of this many unassisted matches. */
const WINDOW = 5;

interface ChartProps {
  /** The oldest first. */
  matches: readonly ReviewedMatch[];
  measure: "accuracy" | "points_per_deal";
  range: [number, number];
  label: string;
}

/** A dot for each match, from left to right in every language. */
export function Chart({ matches, measure, range: [low, high], label }: ChartProps) {
  const y = (value: number) => 100 - (100 * (value - low)) / (high - low);
  const dots = matches.map((match, at) => ({
    ...match,
    x: (100 * (at + 0.5)) / matches.length,
    y: y(match[measure]),
  }));
  const unaided = dots.filter(({ assisted }) => !assisted);
  const line = unaided.slice(WINDOW - 1).map(({ x }, at) => {
    const sum = unaided.slice(at, at + WINDOW).reduce((total, dot) => total + dot.y, 0);
    return `${x},${sum / WINDOW}`;
  });
  const [first, last] = [matches[0], matches.at(-1)].map((match) =>
    formatDate(match?.finished ?? 0),
  );
  return (
    <div
      class="rating-chart"
      dir="ltr"
      role="img"
      aria-label={t("progress.chart", { measure: label })}
    >
      <div class="rating-chart-scale">
        {[high, (high + low) / 2, low].map((value) => (
          <span key={value}>{value}</span>
        ))}
      </div>
      <div class="rating-chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0h100M0 50h100M0 100h100" />
          <polyline points={line.join(" ")} />
        </svg>
        {dots.map((dot) => (
          <i
            key={dot.table}
            data-assisted={dot.assisted || undefined}
            style={{ left: `${dot.x}%`, top: `${dot.y}%` }}
          />
        ))}
      </div>
      <div class="rating-chart-days">
        <bdi>{first}</bdi>
        {last !== first && <bdi>{last}</bdi>}
      </div>
    </div>
  );
}
