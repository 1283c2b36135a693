import type { ComponentChildren } from "preact";
import type { TableInfo, View } from "../api/types";
import { PlayersDialog } from "../gathering/PlayersDialog";
import { t } from "../i18n";
import { SettingsDialog } from "../settings/SettingsDialog";
import type { SheetProps } from "./board";
import { Confirm } from "./Confirm";
import { Menu, type Panel } from "./Menu";
import { SheetDialog } from "./SheetDialog";
import type { Live } from "./useTable";

interface PanelsProps extends SheetProps<View> {
  panel: Panel | null;
  live: Live;
  table: TableInfo;
  turn: ComponentChildren;
  onOpen: (panel: Panel | null) => void;
}

/** The menu, and whichever dialog it has led to. */
export function Panels({ panel, live, table, view, voice, turn, onOpen }: PanelsProps) {
  const { game } = view;
  const onClose = () => onOpen(null);
  switch (panel) {
    case null:
      return null;
    case "menu":
      return (
        <Menu
          {...{ game, table, onOpen }}
          hasSheet={!!view.last_sheet}
          onPause={() => live.pause(true)}
        />
      );
    case "settings":
      return <SettingsDialog game={game} onClose={onClose} />;
    case "players":
      return <PlayersDialog table={table} onTable={live.receive} onClose={onClose} />;
    case "sheet":
      return <SheetDialog {...{ view, voice, turn, onClose }} />;
    case "resign":
    case "leave":
      return (
        <Confirm
          {...{ game, onClose }}
          title={t(`table.${panel}.title`)}
          text={t(table.rated ? "rated.resign" : `table.${panel}.text`)}
          verb={t(`table.${panel}`)}
          onConfirm={live[panel]}
        />
      );
  }
}
