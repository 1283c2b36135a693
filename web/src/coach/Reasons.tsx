import { useState } from "preact/hooks";
import type { Reason } from "../api/types";
import { t } from "../i18n";
import type { Voice } from "../table/voice";
import { reasonText } from "./words";

/** A small screen has room for one at a time, and a button that turns to the next. */
export function Reasons({ reasons, voice }: { reasons: readonly Reason[]; voice: Voice }) {
  const [turns, setTurns] = useState(0);
  if (reasons.length === 0) return null;
  const page = turns % reasons.length;
  return (
    <div class="reasons">
      <ul aria-live="polite">
        {reasons.map((reason, index) => (
          <li key={reason.code} data-shown={index === page || undefined}>
            {reasonText(reason, voice)}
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
