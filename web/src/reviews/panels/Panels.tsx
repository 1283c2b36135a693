import type { TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { t } from "../../i18n";
import { Choice } from "../../ui";
import type { ChanceChartProps } from "../ChanceChart";
import type { Cursor } from "../cursor";
import { PlayOnButton } from "../PlayOnButton";
import type { ReviewState } from "../useReview";
import { MoveList } from "./MoveList";
import { Options } from "./Options";
import { Summary } from "./Summary";

const TABS = ["summary", "moves", "options"] as const;
export type Tab = (typeof TABS)[number];

interface PanelsProps {
  table: TableInfo;
  cursor: Cursor;
  chart: ChanceChartProps;
  reviewState: ReviewState;
  legalMoves: readonly string[];
  labels: TableLabels;
  tab: Tab;
  onTab: (tab: Tab) => void;
  onShow: (move: number) => void;
  onTry: (move: string) => void;
  onPractise: () => void;
}

/** What stands beside the board on a desktop, and in a dialog on a phone. */
export function Panels(props: PanelsProps) {
  const { table, cursor, chart, reviewState, legalMoves, labels, tab, onShow, onTry } = props;
  const { review, outdated } = reviewState;
  return (
    <div class="panels">
      <Choice
        label={t("review.show")}
        options={TABS}
        text={(each) => t(`review.${each}`)}
        value={tab}
        onChange={props.onTab}
      />
      {outdated && <p class="summary-note">{t("review.outdated")}</p>}
      {!review && tab !== "options" && <p class="summary-note">{t("review.notYet")}</p>}
      {review && tab === "summary" && (
        <Summary {...{ table, review, chart, labels, onShow }} onPractise={props.onPractise} />
      )}
      {review && tab === "moves" && <MoveList {...{ review, cursor, labels, onShow }} />}
      {tab === "options" && (
        <>
          <Options judged={review?.moves[cursor.move]} {...{ legalMoves, labels, onTry }} />
          {legalMoves.length > 0 && chart.moves > 0 && (
            <PlayOnButton id={table.id} place={cursor} />
          )}
        </>
      )}
    </div>
  );
}
