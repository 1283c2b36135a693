import { ToolButton } from "../coach/ToolButton";
import { t } from "../i18n";
import { formatPercent } from "../i18n/numbers";
import { Icon } from "../ui";
import { type ChanceChartProps, chanceAt } from "./ChanceChart";

interface ReplayControlsProps {
  chart: ChanceChartProps;
  playing: boolean;
  onStep: (by: number) => void;
  onTogglePlay: () => void;
  onSummary: () => void;
}

/** The row of buttons under the hand, while the match itself is shown. */
export function ReplayControls({
  chart,
  playing,
  onStep,
  onTogglePlay,
  onSummary,
}: ReplayControlsProps) {
  const { move, moves, review } = chart;
  const chance = chanceAt(chart);
  return (
    <>
      <div class="replay-controls">
        <ToolButton
          icon="previous"
          label={t("review.previous")}
          onPress={move > 0 && (() => onStep(-1))}
        />
        <button
          type="button"
          class="action"
          aria-label={t(playing ? "review.pause" : "review.play")}
          onClick={onTogglePlay}
        >
          {playing ? <Icon name="pause" /> : <Icon name="play" />}
        </button>
        <ToolButton
          icon="next"
          label={t("review.next")}
          onPress={move < moves && (() => onStep(1))}
        />
      </div>
      <p class="review-position">
        {t("review.position", { move, moves })}
        {chance !== undefined && <b>{t("review.chance", { percent: formatPercent(chance) })}</b>}
      </p>
      <button
        type="button"
        class="summary-button"
        aria-disabled={!review}
        onClick={() => review && onSummary()}
      >
        <Icon name="chart" />
        {t("review.summary")}
      </button>
    </>
  );
}
