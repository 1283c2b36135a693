import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import { sessionVersion, signedIn } from "../api/session";
import { subscribe } from "../api/socket";
import type { Me, OwnTournaments, TableSummary, TournamentSummary } from "../api/types";
import { seatName } from "../board/seating";
import { CardBack } from "../cards";
import { findGame } from "../games";
import { type MessageKey, rich, t } from "../i18n";
import { useStore } from "../lib/store";
import { isLocal } from "../offline/saved";
import { isUnsaved } from "../offline/storage";
import { notificationChanges } from "../page/NotificationSlot";
import { Icon } from "../ui";
import { byUrgency } from "./urgency";
import "./unfinished-matches.css";

/** The tables that the page has fetched, until the player's socket sends newer ones. */
function useLiveTables(fetched: TableSummary[]): TableSummary[] {
  const [live, setLive] = useState<TableSummary[]>();
  const [player, session] = [useStore(signedIn), useStore(sessionVersion)];
  useEffect(() => {
    setLive(undefined);
    if (!player) return;
    const ignoreStatus = () => {};
    return subscribe<Me>("/api/me", (me) => setLive(me.tables), ignoreStatus);
  }, [player, session]);
  return live ?? fetched;
}

/** The player's tournament matches that wait, and have no table because the cards are real. */
function useRealCardMatches(): TournamentSummary[] {
  const [own, setOwn] = useState<TournamentSummary[]>([]);
  // Pairing such a match writes a notification, and its result withdraws it.
  const [player, changes] = [useStore(signedIn), useStore(notificationChanges)];
  useEffect(() => {
    if (!player) return setOwn([]);
    let active = true;
    request<OwnTournaments>("GET", "/api/me/tournaments").then(
      ({ tournaments }) => active && setOwn(tournaments),
      () => {},
    );
    return () => {
      active = false;
    };
  }, [player, changes]);
  return own.filter(({ number, table }) => number !== null && table === null);
}

/** The player's unfinished matches, in one scrolling row so that the game tiles stay visible. */
export function UnfinishedMatches(fetched: { tables: TableSummary[]; local: TableSummary[] }) {
  const tables = [...fetched.local, ...useLiveTables(fetched.tables)];
  const atCards = useRealCardMatches();
  if (tables.length + atCards.length === 0) return null;
  return (
    <ul class="unfinished" aria-label={t("home.unfinished")}>
      {byUrgency(tables).map((table) => (
        <Resume key={table.id} table={table} />
      ))}
      {atCards.map(({ id, game, name, number }) => (
        <li key={id} data-game={game}>
          <a class="resume" href={`/tournaments/${id}`}>
            <Icon name="podium" />
            <span class="resume-text">
              <b>{t("home.tournament", { number: number ?? 0 })}</b>{" "}
              <small>
                <bdi>{name}</bdi>
              </small>
            </span>
            <Icon name="forward" />
          </a>
        </li>
      ))}
    </ul>
  );
}

function heading({ seat, seats, status, previous, tournament, rated }: TableSummary, game: string) {
  const own = seats[seat ?? -1];
  const sender = own?.challenge ? seats[own.challenge.seat ?? -1] : seats.find(({ host }) => host);
  const name = sender && <bdi>{seatName(sender)}</bdi>;
  if (tournament) return t("home.tournament", { number: tournament.number });
  if (status !== "waiting") return t("home.continue", { game });
  if (own?.challenge) return name ? rich("home.challenged", { name }) : game;
  if (previous && name && !own?.ready) return rich("home.rematch", { name });
  if (previous) return t("waitingRoom.title.rematch");
  return own?.ready === false && !rated
    ? t("waitingRoom.title.partner")
    : t("home.continue", { game });
}

function waitingFor({ seat, seats, tournament }: TableSummary): MessageKey {
  const own = seats[seat ?? -1];
  if (own?.ready === false) return tournament ? "home.reserved" : "waitingRoom.offered";
  const full = seats.every(({ kind, ready }) => ready && kind !== "open");
  return full && own?.offline && !tournament ? "home.reserved" : "home.waiting";
}

function Resume({ table }: { table: TableSummary }) {
  const game = findGame(table.game);
  if (!game) return null;
  const team = (table.seat ?? 0) % 2;
  const rival = table.seats[1 - team];
  const rivalName = rival && seatName(rival);
  // Once a series has begun, its matchsticks say more than the points of the present game.
  const series = table.matchsticks?.some(Boolean) ? table.matchsticks : null;
  const standing = series ?? table.scores;
  const [ours, theirs] = [standing[team], standing[1 - team]];
  return (
    <li data-game={game.id}>
      <a class="resume" href={`/t/${table.id}`}>
        <span class="resume-card">
          <CardBack game={game.id} />
        </span>
        <span class="resume-text">
          <b>{heading(table, t(`game.${game.id}`))}</b>{" "}
          <small>
            {table.status === "waiting"
              ? t(waitingFor(table))
              : rich(series ? "home.matchsticks" : "home.standing", {
                  ours,
                  theirs,
                  rival: <bdi>{rivalName}</bdi>,
                })}
          </small>
        </span>
        {isLocal(table.id) && (
          <span class="resume-turn" data-local>
            {t(isUnsaved(table.id) ? "offline.unsaved" : "offline.here")}
          </span>
        )}
        {table.seat !== null && table.to_move === table.seat && !isLocal(table.id) && (
          <span class="resume-turn">{t("home.yourTurn")}</span>
        )}
        <Icon name="forward" />
      </a>
    </li>
  );
}
