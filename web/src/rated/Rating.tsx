import "./table.css";

import { t } from "../i18n";

interface RatingProps {
  label: string;
  rating: number;
  provisional: boolean;
  change?: number;
}

export function Rating({ label, rating, provisional, change }: RatingProps) {
  return (
    <p class="rating">
      <small>{label}</small>{" "}
      <span>
        <b>{rating}</b> {change !== undefined && <RatingChange by={change} />}
      </span>{" "}
      {provisional && <small>{t("rated.provisional")}</small>}
    </p>
  );
}

export function RatingChange({ by }: { by: number }) {
  return (
    <span class="rating-change" dir="ltr" data-sign={Math.sign(by)}>
      {by < 0 ? `−${-by}` : `+${by}`}
    </span>
  );
}
