import type { Judged } from "../../api/types";
import { t } from "../../i18n";
import type { Voice } from "../../table/voice";
import { Reasons } from "../Reasons";
import { MoveName } from "../words";
import { isFault, points } from "./figures";

export function Verdict({ judged }: { judged: Judged }) {
  const { verdict, loss } = judged;
  if (verdict === "forced" || verdict === "unclear") return null;
  const lost = t("review.loss", { points: points(loss) });
  return (
    <b class="verdict" data-verdict={verdict}>
      {t(`review.verdict.${verdict}`)}
      {isFault(judged) && (
        <span role="img" aria-label={lost} title={lost}>
          <bdi dir="ltr">−{points(loss)}</bdi>
        </span>
      )}
    </b>
  );
}

export function Better({ judged, voice }: { judged: Judged; voice: Voice }) {
  return (
    <span class="decision-line decision-better">
      <span>{t("review.better")}</span>
      <MoveName move={judged.best} voice={voice} />
    </span>
  );
}

/** What the coach makes of the move that was played from the position on show. */
export function Decision({ judged, voice }: { judged: Judged; voice: Voice }) {
  const { verdict } = judged;
  if (verdict === "forced" || verdict === "unclear") {
    return <p class="decision-quiet">{t(`review.${verdict}`)}</p>;
  }
  return (
    <>
      <div class="decision-head">
        <Verdict judged={judged} />
        {isFault(judged) && <Better {...{ judged, voice }} />}
      </div>
      <Reasons reasons={judged.reasons} voice={voice} />
    </>
  );
}
