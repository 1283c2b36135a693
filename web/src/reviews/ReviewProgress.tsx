import { t } from "../i18n";
import { formatPercent } from "../i18n/numbers";
import { Button } from "../ui";
import type { ReviewState } from "./useReview";

/** Stands in for the coach's verdicts until the review is there. */
export function ReviewProgress({ progress, failure, retry }: ReviewState) {
  if (failure) {
    return (
      <div class="review-failure" role="alert">
        <p>{failure}</p>
        <Button onClick={retry}>{t("common.retry")}</Button>
      </div>
    );
  }
  return (
    <label class="review-progress">
      {t("review.working", { percent: formatPercent(progress) })}
      <progress value={progress} />
    </label>
  );
}
