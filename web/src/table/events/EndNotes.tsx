import { useContext } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { rich, t } from "../../i18n";
import { Button, Notice, useAction } from "../../ui";
import { hasFormerPlayer, isInvited } from "../Rematch";
import { WeakerMoves } from "./EventsDialog";
import { eventText } from "./eventText";
import { Events } from "./useEvents";

interface EndNotesProps {
  table: TableInfo;
  labels: TableLabels;
  transport: TableTransport;
}

export function endingText({ ending }: Pick<TableInfo, "ending">, labels: TableLabels) {
  if (!ending) return null;
  const { reason, seat } = ending;
  // Release 1.0.0 did not store the seat.
  if (seat === null || reason === "limit" || reason === "abandoned" || reason === "closed") {
    return t(`table.ending.${reason}`);
  }
  return rich(`event.${reason}`, { name: labels.name(seat) });
}

/** What a result leaves out: who gave up, who did not play it all, and the state of the rematch. */
export function EndNotes({ table, labels, transport }: EndNotesProps) {
  const { all } = useContext(Events);
  const { busy, failure, run } = useAction();
  const replaced = all.filter(({ kind }) => kind === "replaced");
  const answer = all.filter(({ kind }) => kind.startsWith("rematch_")).pop();
  const offer = table.rematch_offer;

  function rematchText() {
    if (table.tournament) return null;
    if (offer?.status === "offered" && offer.seat !== table.seat) {
      return rich("rematch.offeredBy", { name: labels.name(offer.seat) });
    }
    if (table.seat !== null && hasFormerPlayer(table)) return t("error.player_gone");
    return !table.rematch && answer && eventText(answer);
  }
  const decline = () => run(() => transport.declineRematch());
  return (
    <>
      {table.ending && !table.tournament?.next && (
        <p class="result-remark">{endingText(table, labels)}</p>
      )}
      {replaced.map((event) => (
        <p key={event.number} class="result-remark">
          {eventText(event)}
        </p>
      ))}
      <WeakerMoves {...{ table, labels }} />
      <div class="rematch-note">
        <p role="status">{rematchText()}</p>
        {isInvited(table) && (
          <Button aria-busy={busy} onClick={decline}>
            {t("rematch.decline")}
          </Button>
        )}
      </div>
      {failure && <Notice>{failure}</Notice>}
    </>
  );
}
