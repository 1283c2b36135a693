import "./events.css";

import { useContext } from "preact/hooks";
import type { TableInfo } from "../../api/types";
import type { TableLabels } from "../../board/labels";
import { MiniCards } from "../../board/MiniCards";
import { rich, t } from "../../i18n";
import { formatTime } from "../../i18n/dates";
import { Dialog } from "../../ui";
import { eventText } from "./eventText";
import { Events } from "./useEvents";

const CARD = /\b[2-9TJQKA][CDHS]\b/g;
/** By the server. */
const KEPT_EVENTS = 20;

interface EventsProps {
  table: TableInfo;
  labels: TableLabels;
}

export function EventsDialog({ table, labels, onClose }: EventsProps & { onClose: () => void }) {
  const { all, played } = useContext(Events);
  const dropped = all.length >= KEPT_EVENTS && all.length < table.event_count;
  return (
    <Dialog title={t("event.title")} game={labels.game} class="events" onClose={onClose}>
      {played.length > 0 && (
        <section>
          <h3>{t("event.played", { count: played.length })}</h3>
          <p class="events-played">
            {played.map((move, index) => {
              const cards = move.match(CARD);
              const taker = cards && cards.length > 1 ? cards[0] : undefined;
              return cards && <MiniCards key={index} {...{ cards, taker, labels }} />;
            })}
          </p>
        </section>
      )}
      <WeakerMoves {...{ table, labels }} />
      {all.length === 0 ? (
        <p>{t("event.none")}</p>
      ) : (
        <ol class="events-list" reversed>
          {[...all].reverse().map((event) => (
            <li key={event.number}>
              <span>{eventText(event, labels)}</span> <small>{formatTime(event.at)}</small>
            </li>
          ))}
        </ol>
      )}
      {dropped && <p class="field-hint">{t("event.earlier")}</p>}
    </Dialog>
  );
}

/** A line for each computer player that has not played at its own level throughout. */
export function WeakerMoves({ table, labels }: EventsProps) {
  return (
    <>
      {table.seats.map(
        ({ weaker_moves: moves }, seat) =>
          moves > 0 && (
            <p key={seat} class="field-hint">
              {rich("event.weaker_moves", { name: labels.name(seat), moves })}
            </p>
          ),
      )}
    </>
  );
}
