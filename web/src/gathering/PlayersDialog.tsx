import { useState } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { findGame } from "../games";
import { t } from "../i18n";
import { Dialog, IconButton } from "../ui";
import { Avatar } from "./Avatar";
import { Invitation } from "./Invitation";
import { holderKey, SeatDialog } from "./SeatDialog";
import { SeatName, seatRole, seatState } from "./words";

interface PlayersDialogProps {
  table: TableInfo;
  onTable: (table: TableInfo) => void;
  onClose: () => void;
}

/** Who is at a table in play, how to let others watch, and what its host may change. */
export function PlayersDialog({ table, onTable, onClose }: PlayersDialogProps) {
  const [chosen, setChosen] = useState<number>();
  const game = findGame(table.game);
  const manages = table.hosting && table.status === "playing";
  if (chosen !== undefined && manages) {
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
    <Dialog game={game?.id} title={t("gather.players")} onClose={onClose}>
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
            {manages && seat.kind === "person" && number !== table.seat && (
              <IconButton
                icon="sliders"
                label={t("seat.manage", { number: number + 1 })}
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
