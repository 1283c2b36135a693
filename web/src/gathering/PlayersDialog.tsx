import { useState } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { Dialog, IconButton } from "../ui";
import { Avatar } from "./Avatar";
import { mayBlock } from "./BlockButton";
import { Invitation } from "./Invitation";
import { holderKey, manages, SeatDialog } from "./SeatDialog";
import { SeatName, seatRole, seatState } from "./words";

interface PlayersDialogProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
  onClose: () => void;
}

/** Who is at a table in play, how to let others watch, and the way to each seat's choices. */
export function PlayersDialog({ table, onTable, onClose }: PlayersDialogProps) {
  const [chosen, setChosen] = useState<number>();
  const game = findGame(table.game);
  const hasChoices = (number: number) =>
    mayBlock(table, number) ||
    (manages(table) && table.seats[number]?.kind === "person" && number !== table.seat);
  if (chosen !== undefined && hasChoices(chosen)) {
    return (
      <SeatDialog
        key={holderKey(table, chosen)}
        {...{ table, onTable }}
        number={chosen}
        onClose={() => setChosen(undefined)}
      />
    );
  }
  return (
    <Dialog game={game?.id} title={t("waitingRoom.players")} onClose={onClose}>
      <ul class="roll">
        {table.seats.map((seat, number) => (
          <li key={number}>
            <Avatar seat={seat} number={number} />
            <span class="roll-text">
              <SeatName seat={seat} />{" "}
              <small>
                {[seatRole(table, number), seatState(seat)].filter(Boolean).join(" · ")}
              </small>
            </span>
            {hasChoices(number) && (
              <IconButton
                icon={manages(table) ? "sliders" : "muted"}
                label={
                  manages(table)
                    ? t("seat.manage", { number: number + 1 })
                    : t("block.choose", { name: seat.name ?? "" })
                }
                onClick={() => setChosen(number)}
              />
            )}
          </li>
        ))}
      </ul>
      {game && (table.hosting || table.seat !== null) && <Invitation table={table} game={game} />}
    </Dialog>
  );
}
