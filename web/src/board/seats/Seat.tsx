import type { ComponentChildren } from "preact";
import type { View } from "../../api/types";
import { CardBack, CardFace, MiniCard } from "../../cards";
import { t } from "../../i18n";
import type { Mood } from "../../scenes/faces/Animal";
import { Icon } from "../../ui";
import type { TableLabels } from "../labels";
import type { Side } from "../seating";
import { characterAt } from "./characters";
import { Face } from "./Face";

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
  /** Set while this seat's character reacts. */
  mood?: Mood | undefined;
}

export function Seat({ view, seat, side, labels, mood, open = [], declarations }: SeatProps) {
  const { game } = view;
  const size = view.hand_sizes[seat] ?? 0;
  const backs = Array.from({ length: size - open.length }, (_, index) => `back-${seat}-${index}`);
  const level = labels.level(seat);
  const program = labels.program(seat);
  const absence = labels.absence(seat);
  const rating = labels.rating(seat);
  const mine = seat === view.seat;
  return (
    <div
      class="seat"
      data-seat={seat}
      data-side={side}
      data-ours={seat % 2 === labels.teams[0] || undefined}
      data-absence={absence ?? undefined}
      data-mood={mood}
      aria-current={view.to_move === seat}
    >
      <div class="seat-plate" title={labels.fullName(seat)}>
        <span class="seat-avatar">
          <Face {...{ game, seat, mood }} holder={labels.holder(seat)} />
          {absence === "stand_in" && (
            <span class="seat-stand-in">
              <Icon name="bot" />
            </span>
          )}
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
          {mood && (
            <span class="seat-reaction" aria-hidden="true" dir="auto">
              {t(`bot.${characterAt(game, seat)}.call`)}
            </span>
          )}
        </span>
        <span class="seat-name">
          {program && !mine ? <bdi>{program}</bdi> : labels.name(seat)}
          {level && (
            <small dir="auto">
              <span class="seat-computer">{t("table.computer")} · </span>
              {level}
            </small>
          )}
          {/* The "Bot" label has its own line, so that a long name cannot push it out. */}
          {program && <small>{t("seat.program")}</small>}
          {absence && <small class="seat-absence">{t(`table.mark.${absence}`)}</small>}
          {!absence && rating !== undefined && <small title={t("rated.rating")}>{rating}</small>}
        </span>
      </div>
      <div class="seat-cards">
        {!mine && (
          <span class="seat-backs" role="img" aria-label={t("table.cards", { count: size })}>
            {backs.map((key) => (
              <span key={key}>
                <span data-animate={key}>
                  <CardBack game={game} />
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
