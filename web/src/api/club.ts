import { request, requestAsPlayer } from "./client";
import type { ClubInfo, Invite, Me, NewTable, TableId, TableInfo } from "./types";

export const MAX_NAME_LENGTH = 32;
/** Of a table's code, and of a partner's. */
export const SHORT_CODE_LENGTH = 6;

export function fetchClub(): Promise<ClubInfo> {
  return request("GET", "/api/club");
}

export function fetchMe(): Promise<Me> {
  return request("GET", "/api/me");
}

export async function rename(name: string): Promise<void> {
  await requestAsPlayer("PATCH", "/api/me", { name });
}

export type TableRequest = Omit<NewTable, "seats"> & { seats: string[] };

export function tablePath(id: string): string {
  return `/api/tables/${encodeURIComponent(id)}`;
}

type Action = "join" | "leave" | "start" | "close" | "give" | "swap" | "host" | "rematch" | "block";

export function askTable(id: string, action: Action, body: object = {}): Promise<TableInfo> {
  return requestAsPlayer("POST", `${tablePath(id)}/${action}`, body);
}

export function fetchInvite(id: string): Promise<Invite> {
  return request("POST", `${tablePath(id)}/invite`, {});
}

/** The id of the table that has this short code. */
export async function findCode(code: string): Promise<string> {
  return (await requestAsPlayer<TableId>("POST", "/api/codes", { code })).id;
}

export function fetchTable(id: string): Promise<TableInfo> {
  return request("GET", tablePath(id));
}
