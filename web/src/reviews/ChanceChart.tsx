import type { Review } from "../api/types";
import { t } from "../i18n";
import { formatPercent } from "../i18n/numbers";
import { chancesOf, mistakesOf } from "./format";

export interface ChanceChartProps {
  moves: number;
  starts: readonly number[];
  move: number;
  seat: number;
  review: Review | null;
  /** Whether the match ended before the rules ended it, so that its last chance is no forecast. */
  cutShort: boolean;
  onMove: (move: number) => void;
}

export function chanceAt({ review, seat, move, moves, cutShort }: ChanceChartProps) {
  return review && !(cutShort && move === moves) ? chancesOf(review, seat % 2)[move] : undefined;
}

/** The seek bar. Once there is a review, it plots the seat's winning chances and its mistakes. */
export function ChanceChart(props: ChanceChartProps) {
  const { moves, starts, move, seat, review, onMove } = props;
  const chances = review ? chancesOf(review, seat % 2) : [];
  const x = (at: number) => (100 * at) / Math.max(moves, 1);
  const y = (at: number) => 100 * (1 - (chances[at] ?? 0.5));
  const spot = (at: number) => ({ left: `${x(at)}%`, top: `${y(at)}%` });
  const line = chances.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  const chance = chanceAt(props);
  const words = [t("review.position", { move, moves })];
  if (chance !== undefined) words.push(t("review.chance", { percent: formatPercent(chance) }));

  // Some phones ignore a tap on a slider's track, so pointer events are handled here.
  function scrub(event: PointerEvent & { currentTarget: HTMLElement }) {
    const plot = event.currentTarget;
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    onMove(Math.round(((event.clientX - left) / width) * moves));
  }

  return (
    <div class="chart" onPointerDown={scrub} onPointerMove={scrub}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {starts.slice(1).map((start) => (
          <path key={start} class="chart-deal" d={`M${x(start)} 0v100`} />
        ))}
        {review && <polygon points={`0,100 ${line} 100,100`} />}
        <path class="chart-even" d="M0 50h100" />
        {review && <polyline points={line} />}
        <path class="chart-cursor" d={`M${x(move)} 0v100`} />
      </svg>
      {mistakesOf(review, seat).map((at) => (
        <i key={at} data-verdict={review?.moves[at]?.verdict} style={spot(at)} />
      ))}
      <i class="chart-thumb" style={spot(move)} />
      <input
        type="range"
        min={0}
        max={moves}
        value={move}
        aria-label={t("review.scrub")}
        aria-valuetext={words.join(" · ")}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
