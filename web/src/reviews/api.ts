import { request, requestAsPlayer } from "../api/client";
import { tablePath } from "../api/endpoints";
import { idempotent } from "../api/idempotent";
import type { History, Replay, ReviewInfo, TableInfo } from "../api/types";

export const MAX_RECORD_KB = 256;

export function fetchHistory(before: number | null): Promise<History> {
  return request("GET", `/api/me/history${before === null ? "" : `?before=${before}`}`);
}

export function importRecord(file: File): Promise<TableInfo> {
  // It needs no key: the same record always gives the same table.
  return idempotent(file.name, () => requestAsPlayer("POST", "/api/records", file));
}

export function removeMatch(id: string): Promise<History> {
  return request("DELETE", `/api/me/history/${id}`);
}

export function fetchReplay(id: string, deal: number, seat: number): Promise<Replay> {
  return request("GET", `${tablePath(id)}/replay?deal=${deal}&seat=${seat}`);
}

export function fetchReview(id: string): Promise<ReviewInfo> {
  return request("GET", `${tablePath(id)}/review`);
}

export function startReview(id: string): Promise<ReviewInfo> {
  return requestAsPlayer("POST", `${tablePath(id)}/review`, {});
}

/** A new table against the computer, with the first `moves` moves of this one already made. */
export function retryFrom(id: string, moves: number): Promise<TableInfo> {
  return requestAsPlayer("POST", `${tablePath(id)}/retry`, { moves });
}
