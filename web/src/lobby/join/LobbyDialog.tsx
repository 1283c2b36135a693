import type { TableSummary } from "../../api/types";
import { CardBack } from "../../cards";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { clubUnreachable } from "../../lib/reachability";
import { useStore } from "../../lib/store";
import { Dialog, Notice } from "../../ui";
import { openSeats, SeatName, tableSummary } from "../labels";
import type { LiveLobby } from "./useLobby";

export function LobbyDialog({ lobby, onClose }: { lobby: LiveLobby; onClose: () => void }) {
  const { tables } = lobby;
  const lost = useStore(clubUnreachable) || lobby.lost;
  return (
    <Dialog title={t("lobby.title")} onClose={onClose}>
      {lost && <Notice>{t("lobby.lost")}</Notice>}
      {tables?.length ? (
        <ul class="lobby">
          {tables.map((table) => (
            <Listing key={table.id} table={table} />
          ))}
        </ul>
      ) : (
        !lost && <p class="lobby-empty">{t(tables ? "lobby.empty" : "common.loading")}</p>
      )}
    </Dialog>
  );
}

function Listing({ table }: { table: TableSummary }) {
  const game = findGame(table.game);
  if (!game) return null;
  const count = openSeats(table).length;
  const verb = table.seat !== null ? "return" : count ? "join" : "watch";
  const state =
    table.status === "playing" ? t("lobby.playing") : count ? t("lobby.open", { count }) : "";
  return (
    <li data-game={game.id}>
      <a class="listing" href={`/t/${table.id}`}>
        <span class="listing-card">
          <CardBack game={game.id} />
        </span>
        <span class="listing-text">
          <b>{[t(`game.${game.id}`), state].filter(Boolean).join(" · ")}</b>{" "}
          <span class="listing-names">
            {table.seats.map(
              (seat, at) => seat.kind !== "open" && <SeatName key={at} seat={seat} />,
            )}
          </span>{" "}
          <small>{tableSummary(table).join(" · ")}</small>
        </span>{" "}
        <span class={`button button-${verb === "watch" ? "secondary" : "primary"}`}>
          {t(`lobby.${verb}`)}
        </span>
      </a>
    </li>
  );
}
