import { useState } from "preact/hooks";
import type { Reason } from "../api/types";
import type { TableLabels } from "../board/labels";
import { t } from "../i18n";
import { reasonText } from "./labels";

/** The coach's reasons. A small screen shows one at a time, with a button for the next. */
export function Reasons({ reasons, labels }: { reasons: readonly Reason[]; labels: TableLabels }) {
  const [turns, setTurns] = useState(0);
  if (reasons.length === 0) return null;
  const page = turns % reasons.length;
  return (
    <div class="reasons">
      <ul aria-live="polite">
        {reasons.map((reason, index) => (
          <li key={reason.code} data-shown={index === page || undefined}>
            {reasonText(reason, labels)}
          </li>
        ))}
      </ul>
      {reasons.length > 1 && (
        <button type="button" class="reasons-next" onClick={() => setTurns(page + 1)}>
          <span class="visually-hidden">{t("coach.nextReason")} </span>
          <span dir="ltr">
            {page + 1}/{reasons.length} ›
          </span>
        </button>
      )}
    </div>
  );
}
