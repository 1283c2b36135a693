import type { TableInfo } from "../api/types";
import type { TableLabels } from "../board/labels";
import { rich, t } from "../i18n";
import { IconButton } from "../ui";

interface PauseVoteProps {
  table: TableInfo;
  labels: TableLabels;
  onVote: (pause: boolean) => void;
}

export function pauseAsked(table: TableInfo): boolean {
  const open = table.status === "playing" && !table.paused && table.seat !== null;
  return open && table.seats.some(({ wants_pause }) => wants_pause);
}

/** Not a dialog, because the clock runs until everyone has agreed. */
export function PauseVote({ table, labels, onVote }: PauseVoteProps) {
  const voted = table.seats[table.seat ?? -1]?.wants_pause;
  const name = labels.name(table.seats.findIndex(({ wants_pause }) => wants_pause));
  return (
    <div class="vote">
      <p role="status">{voted ? t("table.pause.waiting") : rich("table.pause.asked", { name })}</p>
      {!voted && (
        <IconButton
          icon="check"
          class="vote-yes"
          label={t("table.pause.agree")}
          onClick={() => onVote(true)}
        />
      )}
      <IconButton
        icon="close"
        label={t(voted ? "table.pause.withdraw" : "table.pause.decline")}
        onClick={() => onVote(false)}
      />
    </div>
  );
}
