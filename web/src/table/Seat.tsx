import type { ComponentChildren } from "preact";
import type { View } from "../api/types";
import { CardBack, CardFace, MiniCard } from "../cards";
import { t } from "../i18n";
import { Icon } from "../ui";
import type { Side } from "./seating";
import type { Voice } from "./voice";

export interface SeatExtras {
  /** Cards in this hand that everyone has seen. */
  open?: readonly string[];
  said?: ComponentChildren;
}

interface SeatProps extends SeatExtras {
  view: View;
  seat: number;
  side: Side;
  voice: Voice;
}

export function Seat({ view, seat, side, voice, open = [], said }: SeatProps) {
  const size = view.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: size - open.length }, (_, index) => `back-${seat}-${index}`);
  const computer = voice.isComputer(seat);
  const program = voice.program(seat);
  const mark = voice.mark(seat);
  // A plate is narrow, so a bot is called one on a line that its name cannot crowd out.
  const notes = [program && t("seat.program"), mark && t(`table.mark.${mark}`)]
    .filter(Boolean)
    .join(" · ");
  const rating = voice.rating(seat);
  const mine = seat === view.seat;
  return (
    <div
      class="seat"
      data-seat={seat}
      data-side={side}
      data-ours={seat % 2 === voice.teams[0] || undefined}
      data-mark={mark ?? undefined}
      data-noted={notes ? true : undefined}
      aria-current={view.to_move === seat}
    >
      <div class="seat-plate" title={voice.plainName(seat)}>
        <span class="seat-avatar">
          <Icon name={computer || mark === "stand_in" ? "bot" : program ? "program" : "person"} />
        </span>
        <span class="seat-name">
          {program && !mine ? <bdi>{program}</bdi> : voice.name(seat)}
          {computer && <small>{t("table.computer")}</small>}
          {notes && <small>{notes}</small>}
          {!mark && rating !== undefined && <small title={t("rated.rating")}>{rating}</small>}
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
                <span data-travel={key}>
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
            aria-label={t("table.openCard", { card: voice.cards(card) })}
            data-travel={mine ? undefined : card}
          >
            <MiniCard {...voice.face(card)} />
            {!mine && <CardFace {...voice.face(card)} />}
          </span>
        ))}
      </div>
      {said && <div class="seat-said">{said}</div>}
    </div>
  );
}
