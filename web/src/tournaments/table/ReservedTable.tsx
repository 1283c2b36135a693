import { useEffect, useState } from "preact/hooks";
import type { SeatInfo } from "../../api/types";
import { findGame } from "../../games";
import { t } from "../../i18n";
import { useWakeLock } from "../../lib/useWakeLock";
import { SeatName, seatRole } from "../../lobby/labels";
import { SiteHeader } from "../../page/SiteHeader";
import { ChatButton } from "../../table/chat/ChatButton";
import { ChatPanel } from "../../table/chat/ChatPanel";
import type { TournamentTableProps } from "../../table/tournamentParts";
import { Button, Dialog, Icon, Notice, useAction, useTitle } from "../../ui";
import { roundName } from "../labels";
import { graceEndText, roundTimes } from "../play/schedule";
import { useServerNow } from "../play/time";
import { useTournament } from "../useTournament";
import { closingText } from "./ClosingNote";

const RETRY_MS = 1500;

function presence({ ready, offline, away }: SeatInfo) {
  return !ready ? "awaited" : offline || away ? "offline" : "here";
}

/** A tournament's table before its match, or closed without one. */
export function ReservedTable({ controller, table, place, chat }: TournamentTableProps) {
  const { transport, receive } = controller;
  const { tournament } = useTournament(place.id);
  const now = useServerNow(table.now);
  const { busy, failure, run } = useAction();
  const [stoodUp, setStoodUp] = useState(false);
  const waiting = table.status === "waiting";
  const own = table.seats[table.seat ?? -1];
  const early = place.starts !== null && place.starts > now;
  useTitle(t("seated.table", { number: place.number }));
  useWakeLock(waiting && own !== undefined);

  // A look at the table before its time takes no seat: the match would start without that player.
  const due = waiting && own?.ready === false && !early && !stoodUp;
  useEffect(() => {
    if (!due) return;
    const sit = () => document.hidden || transport.join(table).then(receive, () => {});
    void sit();
    const timer = setInterval(sit, RETRY_MS);
    return () => clearInterval(timer);
  }, [due]);
  const toggleSeat = () =>
    run(async () => {
      setStoodUp(own?.ready === true && !early);
      receive(await (own?.ready ? transport.leave() : transport.join(table)));
    });

  const matches = tournament?.rounds[place.round - 1]?.matches;
  const graceEnds = matches?.find(({ id }) => id === place.match)?.grace_ends;
  return (
    <div class="reserved" data-game={findGame(table.game)?.id}>
      <SiteHeader>{waiting && own && <ChatButton chat={chat} />}</SiteHeader>
      <main class="reserved-main">
        <div class="own-card-match">
          <h1 class="table-number">
            <small>{t("tournament.table")}</small> <b>{place.number}</b>
          </h1>
          <div>
            <p class="own-card-rival">
              <bdi>{tournament?.name}</bdi>
            </p>
            <p class="own-card-hint">
              {tournament
                ? roundName(tournament, place.round)
                : t("tournament.round", { number: place.round })}
              {place.deals && ` · ${t("seated.deals", { count: place.deals })}`}
            </p>
          </div>
        </div>
        {waiting ? (
          <div role="status">
            <h2>{t(early ? "seated.early" : "seated.waiting")}</h2>
            {roundTimes({ starts: place.starts ?? 0, ends: place.ends }, now).map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        ) : (
          <div role="status">
            <h2>{t("table.ending.closed")}</h2>
            <p>{tournament && closingText(tournament, { table, place })}</p>
          </div>
        )}
        <ul class="reserved-seats" aria-label={t("waitingRoom.players")} aria-live="polite">
          {table.seats.map((seat, number) => (
            <li key={number} data-presence={presence(seat)} data-team={number % 2}>
              <Icon name={seat.ready ? "check" : "person"} />
              <span>
                <SeatName seat={seat} /> <small>{seatRole(table, number)}</small>
              </span>{" "}
              <b>
                {t(
                  waiting
                    ? `seated.${presence(seat)}`
                    : seat.ready
                      ? "seated.came"
                      : "seated.absent",
                )}
              </b>
            </li>
          ))}
        </ul>
        {waiting && tournament && (
          <p class="own-card-hint">
            {own && early && `${t(own.ready ? "seated.early.seated" : "seated.early.hint")} `}
            {graceEnds ? graceEndText(graceEnds, now) : t("next.grace.none")}
          </p>
        )}
        {failure && <Notice>{failure}</Notice>}
        {controller.status === "lost" && <Notice>{t("table.reconnecting")}</Notice>}
        <div class="own-card-buttons">
          {waiting && own && (
            <Button
              variant={own.ready ? "secondary" : "primary"}
              aria-busy={busy}
              onClick={toggleSeat}
            >
              {t(own.ready ? "seated.stand" : "seated.sit")}
            </Button>
          )}
          <a
            class={`button button-${waiting ? "quiet" : "primary"}`}
            href={`/tournaments/${place.id}`}
          >
            {t("seated.back")}
          </a>
        </div>
      </main>
      {chat.open && waiting && (
        <Dialog title={t("table.chat")} onClose={() => chat.setOpen(false)}>
          <ChatPanel chat={chat} onSend={controller.chat} />
        </Dialog>
      )}
    </div>
  );
}
