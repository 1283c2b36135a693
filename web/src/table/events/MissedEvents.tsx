import { useContext } from "preact/hooks";
import type { TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { t } from "../../i18n";
import { IconButton } from "../../ui";
import { eventText } from "./eventText";
import { Events } from "./useEvents";

/** It waits while the line that it would cover says why the viewer cannot play. */
export function useHasMissed(table: TableInfo): boolean {
  const held = table.paused || table.seats[table.seat ?? -1]?.stand_in;
  return useContext(Events).missed.length > 0 && table.status === "playing" && !held;
}

/** Tells whoever returns what they missed. Not a dialog, because their clock may be running. */
export function MissedEvents({ labels, onOpen }: { labels: TableLabels; onOpen: () => void }) {
  const { missed, played, dismiss } = useContext(Events);
  const last = missed[missed.length - 1];
  function open() {
    dismiss();
    onOpen();
  }
  return (
    <div class="vote missed">
      <p role="status">
        {played.length > 0
          ? t("event.played", { count: played.length })
          : last && eventText(last, labels)}
      </p>
      <IconButton icon="info" label={t("event.title")} aria-haspopup="dialog" onClick={open} />
      <IconButton icon="close" label={t("common.close")} onClick={dismiss} />
    </div>
  );
}
