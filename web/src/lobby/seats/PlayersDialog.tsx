import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { TableTransport } from "../../api/transport";
import type { TableInfo } from "../../api/types";
import { characterName } from "../../board/seats/characters";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { playerName } from "../../i18n/names";
import { isLocal } from "../../offline/saved";
import { Dialog, IconButton } from "../../ui";
import { Invitation } from "../Invitation";
import { SeatName, seatRole, seatState } from "../labels";
import { Avatar } from "./Avatar";
import { mayBlock } from "./BlockButton";
import { canManageSeats, occupantKey, SeatDialog } from "./SeatDialog";

interface PlayersDialogProps {
  table: TableInfo;
  transport: TableTransport;
  onTable: (table: TableInfo) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Lists the players during a match, with each seat's actions and the spectators' link. */
export function PlayersDialog({
  table,
  transport,
  onTable,
  onClose,
  children,
}: PlayersDialogProps) {
  const [chosen, setChosen] = useState<number>();
  const game = findGame(table.game);
  const hasChoices = (number: number) =>
    mayBlock(table, number) ||
    (canManageSeats(table) && table.seats[number]?.kind === "person" && number !== table.seat);
  if (chosen !== undefined && hasChoices(chosen)) {
    return (
      <SeatDialog
        key={occupantKey(table, chosen)}
        {...{ table, transport, onTable }}
        number={chosen}
        onClose={() => setChosen(undefined)}
      />
    );
  }
  return (
    <Dialog game={game?.id} title={t("waitingRoom.players")} onClose={onClose}>
      <ul class="player-list">
        {table.seats.map((seat, number) => (
          <li key={number}>
            {game && <Avatar game={game.id} seat={seat} number={number} />}
            <span class="player-list-text">
              <SeatName seat={seat} />{" "}
              <small>
                {[
                  seatRole(table, number),
                  game && seat.bot && characterName(game.id, number),
                  seatState(seat),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            {hasChoices(number) && (
              <IconButton
                icon={canManageSeats(table) ? "sliders" : "muted"}
                label={
                  canManageSeats(table)
                    ? t("seat.manage", { number: number + 1 })
                    : t("block.choose", { name: playerName(seat.name ?? "") })
                }
                onClick={() => setChosen(number)}
              />
            )}
          </li>
        ))}
      </ul>
      {children}
      {game &&
        !table.tournament &&
        !isLocal(table.id) &&
        (table.hosting || table.seat !== null) && <Invitation {...{ table, transport, game }} />}
    </Dialog>
  );
}
