import type { Review } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { t } from "../../i18n";
import { formatWhole } from "../../i18n/numbers";

const KINDS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

/** Each seat's accuracy and counts, the viewer's first. */
export function Accuracy({
  review,
  seat,
  labels,
}: {
  review: Review;
  seat: number;
  labels: TableLabels;
}) {
  const seats = review.counts.map((_, step) => (seat + step) % review.counts.length);
  return (
    <table class="accuracy">
      <thead>
        <tr>
          <td />
          {seats.map((each) => (
            <th key={each} scope="col">
              {labels.name(each)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr class="accuracy-figures">
          <th scope="row">{t("review.accuracy")}</th>
          {seats.map((each) => (
            <td key={each}>
              {review.counts[each]?.decisions ? formatWhole(review.accuracy[each] ?? 0) : "–"}
            </td>
          ))}
        </tr>
        {KINDS.map(([verdict, name]) => (
          <tr key={name} data-verdict={verdict}>
            <th scope="row">{t(`review.counts.${name}`)}</th>
            {seats.map((each) => (
              <td key={each}>{review.counts[each]?.[name]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
