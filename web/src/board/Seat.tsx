import type { ComponentChildren } from "preact";
import type { View } from "../api/types";
import { CardBack, CardFace, MiniCard } from "../cards";
import { t } from "../i18n";
import { Icon } from "../ui";
import type { TableLabels } from "./labels";
import type { Side } from "./seating";

export interface SeatExtras {
  /** Cards in this hand that everyone has seen. */
  open?: readonly string[];
  declarations?: ComponentChildren;
}

interface SeatProps extends SeatExtras {
  view: View;
  seat: number;
  side: Side;
  labels: TableLabels;
}

export function Seat({ view, seat, side, labels, open = [], declarations }: SeatProps) {
  const size = view.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: size - open.length }, (_, index) => `back-${seat}-${index}`);
  const computer = labels.isComputer(seat);
  const program = labels.program(seat);
  const absence = labels.absence(seat);
  // The "Bot" label has its own line, so that a long name cannot push it out.
  const notes = [program && t("seat.program"), absence && t(`table.mark.${absence}`)]
    .filter(Boolean)
    .join(" · ");
  const rating = labels.rating(seat);
  const mine = seat === view.seat;
  return (
    <div
      class="seat"
      data-seat={seat}
      data-side={side}
      data-ours={seat % 2 === labels.teams[0] || undefined}
      data-absence={absence ?? undefined}
      data-noted={notes ? true : undefined}
      aria-current={view.to_move === seat}
    >
      <div class="seat-plate" title={labels.plainName(seat)}>
        <span class="seat-avatar">
          <Icon
            name={computer || absence === "stand_in" ? "bot" : program ? "program" : "person"}
          />
        </span>
        <span class="seat-name">
          {program && !mine ? <bdi>{program}</bdi> : labels.name(seat)}
          {computer && <small>{t("table.computer")}</small>}
          {notes && <small>{notes}</small>}
          {!absence && rating !== undefined && <small title={t("rated.rating")}>{rating}</small>}
        </span>
        {view.dealer === seat && (
          <span
            class="seat-dealer"
            role="img"
            aria-label={t("table.dealer")}
            title={t("table.dealer")}
          >
            {t("table.dealer.chip")}
          </span>
        )}
      </div>
      <div class="seat-cards">
        {!mine && (
          <span class="seat-backs" role="img" aria-label={t("table.cards", { count: size })}>
            {backs.map((key) => (
              <span key={key}>
                <span data-animate={key}>
                  <CardBack game={view.game} />
                </span>
              </span>
            ))}
          </span>
        )}
        {open.map((card) => (
          <span
            key={card}
            class="seat-open"
            role="img"
            aria-label={t("table.openCard", { card: labels.cards(card) })}
            data-animate={mine ? undefined : card}
          >
            <MiniCard {...labels.face(card)} />
            {!mine && <CardFace {...labels.face(card)} />}
          </span>
        ))}
      </div>
      {declarations && <div class="seat-declarations">{declarations}</div>}
    </div>
  );
}
