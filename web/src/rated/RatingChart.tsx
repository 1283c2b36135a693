import type { RatedResult } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import "./rating-chart.css";

const STEP = 50;

/**
 * The rating after each match, from left to right in every language. `results` are latest first.
 */
export function RatingChart({ results }: { results: RatedResult[] }) {
  const [latest, oldest] = [results[0], results.at(-1)];
  if (!latest || !oldest) return null;
  const from = oldest.rating - oldest.change;
  const ratings = [from, ...results.map(({ rating }) => rating).reverse()];
  // The span is an even number of steps, so that the middle line is a round number too.
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  const span = Math.max(1, Math.ceil((Math.max(...ratings) - low) / (2 * STEP))) * 2 * STEP;
  const y = (rating: number) => 100 - (100 * (rating - low)) / span;
  const line = ratings.map((rating, at) => `${(100 * at) / results.length},${y(rating)}`).join(" ");
  return (
    <div
      class="rating-chart"
      dir="ltr"
      role="img"
      aria-label={t("rated.chart", { from, to: latest.rating })}
    >
      <div class="rating-chart-scale">
        {[span, span / 2, 0].map((above) => (
          <span key={above}>{low + above}</span>
        ))}
      </div>
      <div class="rating-chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d="M0 0h100M0 50h100M0 100h100" />
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
        </svg>
        <i style={{ top: `${y(latest.rating)}%` }} />
      </div>
      <div class="rating-chart-days">
        <bdi>{formatDate(oldest.at)}</bdi>
        <bdi>{formatDate(latest.at)}</bdi>
      </div>
    </div>
  );
}
