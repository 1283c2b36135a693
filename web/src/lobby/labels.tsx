import type { SeatInfo, TableInfo, TableSummary } from "../api/types";
import { seatName } from "../board/seating";
import { findGame } from "../games";
import { t } from "../i18n";

export function SeatName({ seat }: { seat: SeatInfo }) {
  return <bdi>{seatName(seat)}</bdi>;
}

/** A seat's relation to the viewer: own, partner or opponent. For a spectator, its team. */
export function seatRole(table: TableInfo, number: number): string {
  if (table.seat === number) return t("seat.you");
  if (table.seat !== null) return t((table.seat - number) % 2 ? "seat.opponent" : "seat.partner");
  if (table.seats.length === 2) return t("seat.label", { number: number + 1 });
  return t(number % 2 ? "seat.team.1" : "seat.team.0");
}

export function seatState(seat: SeatInfo): string | undefined {
  if (seat.kind === "bot") return t("seat.computer");
  if (seat.blocked) return t("block.state");
  if (!seat.ready) return t("seat.unready");
  if (seat.stand_in) return t("seat.standIn");
  if (seat.away) return t("seat.away");
  return seat.offline ? t("seat.offline") : undefined;
}

export function openSeats(table: TableInfo | TableSummary): number[] {
  return table.seats.flatMap((seat, number) => (seat.kind === "open" ? [number] : []));
}

export function tableSummary(
  table: Pick<TableSummary, "game" | "rules" | "turn_seconds">,
): string[] {
  const seconds = table.turn_seconds;
  return [
    ...(findGame(table.game)?.summariseRules(table.rules) ?? []),
    seconds ? t("waitingRoom.timer.brief", { seconds }) : t("waitingRoom.timer.none"),
  ];
}
