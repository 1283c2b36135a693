import type { SeatInfo } from "../../api/types";
import { t } from "../../i18n";
import { Icon } from "../../ui";
import "./seats.css";

const ICONS = { open: "plus", person: "person", bot: "bot" } as const;

/** An icon for a seat's occupant, in its team's colour. */
export function Avatar({ seat, number }: { seat: SeatInfo; number: number }) {
  return (
    <span class="avatar" data-kind={seat.kind} data-team={number % 2} data-ready={seat.ready}>
      <Icon name={seat.program ? "program" : ICONS[seat.kind]} />
      {seat.host && (
        <span class="avatar-host" role="img" aria-label={t("seat.host")} title={t("seat.host")}>
          <Icon name="crown" />
        </span>
      )}
    </span>
  );
}
