import type { Judged } from "../api/types";
import type { TableLabels } from "../board/labels";
import { MoveName } from "../coach/labels";
import { Reasons } from "../coach/Reasons";
import { t } from "../i18n";
import { isMistake, points } from "./format";

export function Verdict({ judged }: { judged: Judged }) {
  const { verdict, loss } = judged;
  if (verdict === "forced" || verdict === "unclear" || verdict === "copied") return null;
  const lost = t("review.loss", { points: points(loss) });
  return (
    <b class="verdict" data-verdict={verdict}>
      {t(`review.verdict.${verdict}`)}
      {isMistake(judged) && (
        <span role="img" aria-label={lost} title={lost}>
          <bdi dir="ltr">−{points(loss)}</bdi>
        </span>
      )}
    </b>
  );
}

export function BetterMove({ judged, labels }: { judged: Judged; labels: TableLabels }) {
  return (
    <span class="decision-line decision-better">
      <span>{t("review.better")}</span>
      <MoveName move={judged.best} labels={labels} />
    </span>
  );
}

/** The coach's verdict on the move played from the current position. */
export function Decision({ judged, labels }: { judged: Judged; labels: TableLabels }) {
  const { verdict } = judged;
  if (verdict === "forced" || verdict === "unclear") {
    return <p class="decision-note">{t(`review.${verdict}`)}</p>;
  }
  return (
    <>
      <div class="decision-head">
        <Verdict judged={judged} />
        {isMistake(judged) && <BetterMove {...{ judged, labels }} />}
      </div>
      <Reasons reasons={judged.reasons} labels={labels} />
    </>
  );
}
