import { useState } from "preact/hooks";
import { ApiError, errorText } from "../../api/client";
import { t } from "../../i18n";
import { useAsync } from "../../lib/useAsync";
import { OWN_SEAT, RESIGNATION, type SavedMatch, summaryOf } from "../../offline/saved";
import { deleteMatch } from "../../offline/storage";
import { uploadFinished } from "../../offline/upload";
import { ConfirmDialog, Notice } from "../../ui";
import { PastMatch } from "./PastMatch";

/** The finished matches that only this device has, and why. */
export function WaitingMatches({ matches }: { matches: SavedMatch[] }) {
  const { error, reload } = useAsync(uploadFinished);
  const [removing, setRemoving] = useState<string>();
  // The history's own notice says when the club cannot be reached.
  const refusal = error instanceof ApiError && error.code !== "offline";
  return (
    <section class="waiting-matches">
      <h2>{t("offline.waiting")}</h2>
      <p class="field-hint">{t("offline.waiting.text")}</p>
      {refusal && <Notice onRetry={reload}>{errorText(error)}</Notice>}
      <ul>
        {matches.map((match) => (
          <PastMatch
            key={match.id}
            href={`/t/${match.id}`}
            note={match.fault === "refused" ? t("offline.refused") : undefined}
            table={{
              ...summaryOf(match),
              finished: match.updated,
              ending: match.resigned ? RESIGNATION : null,
              viewpoint: OWN_SEAT,
              may_remove: true,
              accuracy: null,
            }}
            onRemove={() => setRemoving(match.id)}
          />
        ))}
      </ul>
      {removing && (
        <ConfirmDialog
          title={t("history.remove.title")}
          confirmLabel={t("history.remove.confirm")}
          danger
          onConfirm={() => deleteMatch(removing).then(() => setRemoving(undefined))}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("offline.remove.text")}</p>
        </ConfirmDialog>
      )}
    </section>
  );
}
