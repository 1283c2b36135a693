import type { TableInfo } from "../api/types";
import { t } from "../i18n";
import { navigate } from "../lib/navigation";
import { Button } from "../ui";
import { Rating } from "./Rating";

/** The viewer's rating change, and a button to find the next match. */
export function RatingResult({ table: { rated, seat } }: { table: TableInfo }) {
  const own = rated?.seats[seat ?? -1];
  if (!rated || !own) return null;
  return (
    <div class="rating-result">
      <Rating
        label={t("rated.yours")}
        rating={own.rating + (own.change ?? 0)}
        change={own.change ?? undefined}
        provisional={own.provisional}
      />
      <Button variant="primary" autofocus onClick={() => navigate(`/find/${rated.mode}`)}>
        {t("rated.again")}
      </Button>
      {rated.discounted && <p class="field-hint">{t("rated.discounted")}</p>}
    </div>
  );
}
