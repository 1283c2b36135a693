import { request, requestAsPlayer } from "./client";
import type { ClubInfo, Me, NewTable, TableId, TableInfo } from "./types";

export const MAX_NAME_LENGTH = 32;
/** The length of a table code and of a partner code. */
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
