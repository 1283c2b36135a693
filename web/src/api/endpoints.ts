import { request, requestAsPlayer } from "./client";
import { isAdministrator, setClubName, setOwnPicture } from "./club";
import { sessionVersion } from "./session";
import type {
  ClubInfo,
  Me,
  NewTable,
  PlayerChanges,
  PlayerInfo,
  TableId,
  TableInfo,
} from "./types";

export const MAX_NAME_LENGTH = 32;
/** The length of a table code and of a partner code. */
export const SHORT_CODE_LENGTH = 6;

let clubFetched = false;

export async function fetchClub(): Promise<ClubInfo> {
  clubFetched = true;
  const club = await request<ClubInfo>("GET", "/api/club");
  setClubName(club.name);
  return club;
}

/** Does nothing if the page has asked for the club already. A failure leaves the known name. */
export function refreshClubName(): void {
  if (!clubFetched) fetchClub().catch(() => {});
}

export async function fetchMe(): Promise<Me> {
  const version = sessionVersion.get();
  const me = await request<Me>("GET", "/api/me");
  if (version !== sessionVersion.get()) return me;
  isAdministrator.set(me.administrator);
  setOwnPicture(me.player?.picture ?? null);
  return me;
}

/** Resolves to the name as the server saved it. */
export async function rename(name: string): Promise<string> {
  return (await requestAsPlayer<PlayerInfo>("PATCH", "/api/me", { name })).name;
}

export async function changePlayer(changes: PlayerChanges): Promise<void> {
  await requestAsPlayer("PATCH", "/api/me", changes);
}

export type TableRequest = Omit<NewTable, "seats"> & { seats: string[] };

export function tablePath(id: string): string {
  return `/api/tables/${encodeURIComponent(id)}`;
}

type ActionButton = "join" | "start" | "close" | "give" | "swap" | "host" | "rematch" | "block";

/** Posts a table command, and first creates a guest if the visitor has no session. */
export function postToTable(
  id: string,
  action: ActionButton,
  body: object = {},
): Promise<TableInfo> {
  return requestAsPlayer("POST", `${tablePath(id)}/${action}`, body);
}

/** The id of the table that has this short code. */
export async function findCode(code: string): Promise<string> {
  return (await requestAsPlayer<TableId>("POST", "/api/codes", { code })).id;
}

export function fetchTable(id: string): Promise<TableInfo> {
  return request("GET", tablePath(id));
}
