import type { JudgedMove, Option } from "../api/types";
import type { TableLabels } from "../board/labels";
import { MoveName } from "../coach/labels";
import { Reasons } from "../coach/Reasons";
import { rich, t } from "../i18n";
import { isMistake, points } from "./format";

export function Loss({ judged }: { judged: JudgedMove | Option }) {
  const isChances = "points_lost" in judged && judged.points_lost < judged.loss;
  const lost = t(isChances ? "review.loss.chances" : "review.loss", {
    points: points(judged.loss),
  });
  return (
    <span role="img" aria-label={lost} title={lost}>
      <bdi dir="ltr">−{points(judged.loss)}</bdi>
    </span>
  );
}

export function Verdict({ judged }: { judged: JudgedMove | Option }) {
  const { verdict } = judged;
  if (verdict === "forced" || verdict === "unclear" || verdict === "copied") return null;
  return (
    <b class="verdict" data-verdict={verdict}>
      {t(`review.verdict.${verdict}`)}
      {isMistake(judged) && <Loss judged={judged} />}
    </b>
  );
}

export function BetterMove({ judged, labels }: { judged: JudgedMove; labels: TableLabels }) {
  return (
    <span class="decision-line decision-better">
      <span>{t("review.better")}</span>
      <MoveName move={judged.best} labels={labels} />
    </span>
  );
}

/** The coach's verdict on the move played from the current position. */
export function Decision({ judged, labels }: { judged: JudgedMove; labels: TableLabels }) {
  const { verdict } = judged;
  if (verdict === "copied") return <p class="decision-note">{t("review.copied")}</p>;
  if (!judged.own) return <p class="decision-note">{t("review.playedFor")}</p>;
  if (verdict === "forced") return <p class="decision-note">{t("review.forced")}</p>;
  if (verdict === "unclear") {
    const move = <MoveName move={judged.best} labels={labels} />;
    return <p class="decision-note">{rich("review.unclear", { move })}</p>;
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
