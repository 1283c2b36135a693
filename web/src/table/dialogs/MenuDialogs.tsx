import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { TableInfo, View } from "../../api/types";
import type { SheetProps } from "../../board/board";
import { FriendsAtTable } from "../../friends/lazy";
import { t } from "../../i18n";
import { PlayersDialog } from "../../lobby/seats/PlayersDialog";
import { SettingsDialog } from "../../settings/SettingsDialog";
import { ConfirmDialog } from "../../ui";
import { EventsDialog } from "../events/EventsDialog";
import type { TableController } from "../useTable";
import { type DialogName, MenuDialog } from "./MenuDialog";
import { SheetDialog } from "./SheetDialog";

interface MenuDialogsProps extends SheetProps<View> {
  panel: DialogName | null;
  controller: TableController;
  table: TableInfo;
  turn: ComponentChildren;
  onOpen: (panel: DialogName | null) => void;
}

/** Renders the menu, or the dialog that was opened from it. */
export function MenuDialogs({
  panel,
  controller,
  table,
  view,
  labels,
  turn,
  onOpen,
}: MenuDialogsProps) {
  const { game } = view;
  const onClose = () => onOpen(null);
  // The question goes when there is no match or no seat left to give up.
  const asking = panel === "resign" || panel === "leave";
  const moot = asking && (table.status !== "playing" || table.seat === null);
  useEffect(() => {
    if (moot) onClose();
  }, [moot]);
  if (moot) return null;
  switch (panel) {
    case null:
      return null;
    case "menu":
      return (
        <MenuDialog
          {...{ game, table, onOpen }}
          hasSheet={!!view.last_sheet}
          onPause={() => controller.pause(true)}
        />
      );
    case "settings":
      return <SettingsDialog game={game} onClose={onClose} />;
    case "players":
      return (
        <PlayersDialog
          table={table}
          transport={controller.transport}
          onTable={controller.receive}
          onClose={onClose}
        >
          <FriendsAtTable table={table} />
        </PlayersDialog>
      );
    case "events":
      return <EventsDialog {...{ table, labels, onClose }} />;
    case "sheet":
      return <SheetDialog {...{ view, labels, turn, onClose }} />;
    case "resign":
    case "leave":
      return (
        <ConfirmDialog
          {...{ game, onClose }}
          title={t(`table.${panel}.title`)}
          confirmLabel={t(`table.${panel}`)}
          onConfirm={() => {
            onClose();
            void controller[panel]();
          }}
        >
          <p>
            {t(table.rated ? "rated.resign" : `table.${table.tournament ? "resign" : panel}.text`)}
          </p>
        </ConfirmDialog>
      );
  }
}
