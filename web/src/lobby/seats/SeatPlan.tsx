import type { GameId } from "../../api/games";
import type { TableInfo } from "../../api/types";
import { characterName } from "../../board/seats/characters";
import { CardBack } from "../../cards";
import { t } from "../../i18n";
import { SeatName, seatRole, seatState } from "../labels";
import { Avatar } from "./Avatar";
import { mayBlock } from "./BlockButton";

/** Four seats in playing order, in the game's direction of play. */
const SEAT_POSITIONS: Record<GameId, string[]> = {
  chkobba: ["south", "east", "north", "west"],
  stovkahra: ["south", "west", "north", "east"],
};

interface SeatPlanProps {
  table: TableInfo;
  game: GameId;
  onSeat: (seat: number) => void;
}

/** The table from above. Every viewer sees the same arrangement, so seat changes are visible. */
export function SeatPlan({ table, game, onSeat }: SeatPlanProps) {
  const places = table.seats.length === 2 ? ["south", "north"] : SEAT_POSITIONS[game];
  return (
    <section class="seat-plan" data-seats={table.seats.length} aria-label={t("waitingRoom.seats")}>
      <div class="seat-plan-felt">
        <div class="seat-plan-deck" aria-hidden="true">
          <CardBack game={game} />
          <CardBack game={game} />
        </div>
      </div>
      {table.seats.map((seat, number) => (
        <button
          key={places[number]}
          type="button"
          class="seat-plan-seat"
          data-place={places[number]}
          data-own={number === table.seat}
          disabled={
            table.removed || (!table.hosting && seat.kind !== "open" && !mayBlock(table, number))
          }
          onClick={() => onSeat(number)}
        >
          <span class="visually-hidden">{t("seat.label", { number: number + 1 })} </span>
          <Avatar game={game} seat={seat} number={number} />
          <span class="seat-plan-label">
            <SeatName seat={seat} /> <small>{seatRole(table, number)}</small>{" "}
            {seat.bot && <small>{characterName(game, number)}</small>}
            {seat.kind === "person" && <small class="seat-plan-state">{seatState(seat)}</small>}
          </span>
        </button>
      ))}
    </section>
  );
}
