import type { GameId } from "../../api/games";
import type { TableInfo } from "../../api/types";
import { TrackerToggle } from "../../coach/TrackerToggle";
import { HouseRules } from "../../games/HouseRules";
import { t } from "../../i18n";
import { navigate } from "../../lib/navigation";
import { LocalNote } from "../../offline/LocalNote";
import { NotificationSlot } from "../../page/NotificationSlot";
import { Button, Dialog, Icon } from "../../ui";
import { hasSeveralPeople, isClientPaced } from "../participants";

export type DialogName = "menu" | "settings" | "players" | "events" | "sheet" | "resign" | "leave";

interface MenuDialogProps {
  game: GameId;
  table: TableInfo;
  hasSheet: boolean;
  onPause: () => void;
  onOpen: (panel: DialogName | null) => void;
}

export function MenuDialog({ game, table, hasSheet, onPause, onOpen }: MenuDialogProps) {
  const playing = table.seat !== null && table.status === "playing";
  function pause() {
    onOpen(null);
    onPause();
  }
  return (
    <Dialog title={t(`game.${game}`)} game={game} class="table-menu" onClose={() => onOpen(null)}>
      <section>
        <h3>{t("options.title")}</h3>
        <HouseRules game={game} rules={table.rules} runningScore={table.running_score} />
        {table.rated && (
          <p class="field-hint">{t("rated.terms", { seconds: table.turn_seconds ?? 0 })}</p>
        )}
        {table.tournament && <p class="field-hint">{t("seated.terms")}</p>}
        <LocalNote table={table} />
      </section>
      {playing && hasSeveralPeople(table) && table.turn_seconds === null && (
        <NotificationSlot name="offer" reason="turn" />
      )}
      <div class="table-menu-buttons">
        <NotificationSlot name="menu" onOpen={() => onOpen(null)} />
        {table.may_ask && playing && <TrackerToggle onDone={() => onOpen(null)} />}
        <Button icon="settings" onClick={() => onOpen("settings")}>
          {t("settings.title")}
        </Button>
        <Button icon="book" onClick={() => navigate(`/rules/${game}?table=${table.id}`)}>
          {t("table.howToPlay")}
        </Button>
        {hasSheet && (
          <Button icon="sheet" onClick={() => onOpen("sheet")}>
            {t("table.lastSheet")}
          </Button>
        )}
        <Button icon="person" onClick={() => onOpen("players")}>
          {t("table.players")}
        </Button>
        {table.event_count > 0 && (
          <Button icon="info" onClick={() => onOpen("events")}>
            {t("event.title")}
          </Button>
        )}
        {playing && !table.paused && !isClientPaced(table) && !table.rated && !table.tournament && (
          <Button onClick={pause}>
            <Icon name="pause" />
            {t("table.pause")}
          </Button>
        )}
        {table.tournament && (
          <Button icon="podium" onClick={() => navigate(`/tournaments/${table.tournament?.id}`)}>
            {t("seated.tournament")}
          </Button>
        )}
        {playing && (
          <Button icon="alert" onClick={() => onOpen("resign")}>
            {t("table.resign")}
          </Button>
        )}
        {playing && hasSeveralPeople(table) && table.turn_seconds === null && (
          <Button icon="home" onClick={() => navigate("/")}>
            {t("table.later")}
          </Button>
        )}
        {playing && hasSeveralPeople(table) ? (
          <Button onClick={() => onOpen("leave")}>
            <Icon name="leave" />
            {t("table.leave")}
          </Button>
        ) : (
          <Button icon="home" onClick={() => navigate("/")}>
            {t("table.home")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
