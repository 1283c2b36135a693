import type { GameId } from "../../api/games";
import type { SeatInfo } from "../../api/types";
import { Face } from "../../board/seats/Face";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import "./seats.css";

/** The face of a seat's occupant, in its team's colour. */
export function Avatar({ game, seat, number }: { game: GameId; seat: SeatInfo; number: number }) {
  return (
    <span class="avatar" data-kind={seat.kind} data-team={number % 2} data-ready={seat.ready}>
      {seat.kind === "open" ? (
        <Icon name="plus" />
      ) : (
        <Face game={game} seat={number} holder={seat} />
      )}
      {seat.host && (
        <span class="avatar-host" role="img" aria-label={t("seat.host")} title={t("seat.host")}>
          <Icon name="crown" />
        </span>
      )}
    </span>
  );
}
