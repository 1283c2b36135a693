import type { TableInfo } from "../api/types";
import { CardBack } from "../cards";
import type { GameId } from "../games/game";
import { t } from "../i18n";
import { Avatar } from "./Avatar";
import { mayBlock } from "./BlockButton";
import { SeatName, seatRole, seatState } from "./words";

/** Four seats in playing order, which runs the same way round as it will in the match. */
const ROUND: Record<GameId, string[]> = {
  chkobba: ["south", "east", "north", "west"],
  stovkahra: ["south", "west", "north", "east"],
};

interface SeatPlanProps {
  table: TableInfo;
  game: GameId;
  onSeat: (seat: number) => void;
}

/** The table from above. Seats keep their places for everyone, so that a move can be seen. */
export function SeatPlan({ table, game, onSeat }: SeatPlanProps) {
  const places = table.seats.length === 2 ? ["south", "north"] : ROUND[game];
  return (
    <section class="plan" data-seats={table.seats.length} aria-label={t("waitingRoom.seats")}>
      <div class="plan-felt">
        <div class="plan-deck" aria-hidden="true">
          <CardBack game={game} />
          <CardBack game={game} />
        </div>
      </div>
      {table.seats.map((seat, number) => (
        <button
          key={places[number]}
          type="button"
          class="plan-seat"
          data-place={places[number]}
          data-own={number === table.seat}
          disabled={!table.hosting && seat.kind !== "open" && !mayBlock(table, number)}
          onClick={() => onSeat(number)}
        >
          <span class="visually-hidden">{t("seat.label", { number: number + 1 })} </span>
          <Avatar seat={seat} number={number} />
          <span class="plan-label">
            <SeatName seat={seat} /> <small>{seatRole(table, number)}</small>{" "}
            {seat.kind === "person" && <small class="plan-state">{seatState(seat)}</small>}
          </span>
        </button>
      ))}
    </section>
  );
}
