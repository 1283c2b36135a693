/** The tournament routes. A change's answer also reaches `useTournament`, ahead of the socket. */
import { ApiError, errorText, isUnsettled, request, requestAsPlayer } from "../api/client";
import { idempotent } from "../api/idempotent";
import type {
  ListPreview,
  MatchResult,
  NewRound,
  NewTournament,
  OwnTournaments,
  TournamentChange,
  TournamentInfo,
  TournamentLinkInfo,
  TournamentLog,
} from "../api/types";
import { t } from "../i18n";
import { randomHex } from "../lib/random";
import { createStore } from "../lib/store";
import { forgetEntry, loadEntry, rememberEntry } from "./storage";

export const MAX_TITLE_LENGTH = 80;

/** The answer to this page's latest change. */
export const lastAnswer = createStore<TournamentInfo | undefined>(undefined);

export function tournamentPath(id: string): string {
  return `/api/tournaments/${encodeURIComponent(id)}`;
}

/** The general message for `not_welcome` speaks of a table. */
export function tournamentErrorText(error: unknown): string {
  const blocked = error instanceof ApiError && error.code === "not_welcome";
  return blocked ? t("tournament.notWelcome") : errorText(error);
}

async function change(
  method: "POST" | "PATCH" | "DELETE",
  id: string,
  action: string,
  body?: object,
  key?: string,
): Promise<TournamentInfo> {
  const path = tournamentPath(id) + action;
  const tournament = await requestAsPlayer<TournamentInfo>(method, path, body, key);
  lastAnswer.set(tournament);
  return tournament;
}

function post(id: string, action: string, body: object = {}, key?: string) {
  return change("POST", id, `/${action}`, body, key);
}

export function createTournament(body: NewTournament): Promise<TournamentInfo> {
  return idempotent(JSON.stringify(body), ({ key }) =>
    requestAsPlayer("POST", "/api/tournaments", body, key),
  );
}

export function fetchOwnTournaments(): Promise<OwnTournaments> {
  return request("GET", "/api/me/tournaments");
}

export function fetchLog(id: string): Promise<TournamentLog> {
  return request("GET", `${tournamentPath(id)}/log`);
}

export function fetchLink(id: string): Promise<TournamentLinkInfo> {
  return request("GET", `${tournamentPath(id)}/link`);
}

export function standingsCsvPath(id: string): string {
  return `${tournamentPath(id)}/standings.csv`;
}

export function changeSettings(id: string, changes: TournamentChange) {
  return change("PATCH", id, "", changes);
}

export function endTournament(id: string) {
  return post(id, "end");
}

export function previewList(id: string, text: string): Promise<ListPreview> {
  return request("POST", `${tournamentPath(id)}/entrants/preview`, { text });
}

export function addList(id: string, text: string) {
  return idempotent(`${id} ${text}`, ({ key }) => post(id, "entrants", { text }, key));
}

/** Takes the tournament as it was shown, so that its commitment is seen before entropy is sent. */
export async function join({ id, commitment, me }: TournamentInfo, partner?: string) {
  // Someone who entered on another device has given their entropy there.
  const first = !loadEntry(id) && !me?.entrant;
  const fresh = first ? { entropy: randomHex(32), commitment } : undefined;
  // Stored before it is sent, since the answer may be lost. A second try sends the same.
  if (fresh) rememberEntry(id, fresh);
  try {
    return await post(id, "join", { partner, entropy: (fresh ?? loadEntry(id))?.entropy });
  } catch (error) {
    if (fresh && error instanceof ApiError && !isUnsettled(error)) forgetEntry(id);
    throw error;
  }
}

export function withdraw(id: string, entrant: string) {
  return post(id, `entrants/${entrant}/withdraw`);
}

export function reinstate(id: string, entrant: string) {
  return post(id, `entrants/${entrant}/reinstate`);
}

export function setRealCards(id: string, entrant: string, realCards: boolean) {
  return post(id, `entrants/${entrant}/cards`, { real_cards: realCards });
}

export function drawPairs(id: string) {
  return post(id, "draw");
}

export function seed(id: string, entrants: string[]) {
  return post(id, "seeding", { entrants });
}

export function renamePerson(id: string, person: string, name: string) {
  return post(id, `people/${person}/name`, { name });
}

/** Asks for a person's place, or with null to be a co-organiser. */
export function claimPlace(id: string, place: string | null) {
  return post(id, "claims", { place });
}

export function grantClaim(id: string, person: string, place: string | null) {
  return post(id, `claims/${person}/grant`, { place });
}

export function dropClaim(id: string, person: string) {
  return change("DELETE", id, `/claims/${person}`);
}

export function removeOrganiser(id: string, person: string) {
  return change("DELETE", id, `/organisers/${person}`);
}

export function pairRound(id: string, round: NewRound) {
  return post(id, "rounds", round);
}

export function undoRound(id: string, number: number) {
  return change("DELETE", id, `/rounds/${number}`);
}

export function reportResult(id: string, match: string, result: MatchResult) {
  return post(id, `matches/${match}/result`, result);
}

export function voidMatch(id: string, match: string) {
  return post(id, `matches/${match}/void`);
}

export function restartMatch(id: string, match: string, realCards: boolean) {
  return post(id, `matches/${match}/restart`, { real_cards: realCards });
}

export function pauseMatch(id: string, match: string, pause: boolean) {
  return post(id, `matches/${match}/pause`, { pause });
}
