import { request, requestAsPlayer } from "./client";
import type { ClubInfo, Me, NewTable, TableInfo } from "./types";

export const MAX_NAME_LENGTH = 32;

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

export function createTable(table: TableRequest): Promise<TableInfo> {
  return requestAsPlayer("POST", "/api/tables", table);
}
