import { request, requestAsPlayer } from "../api/client";
import { tablePath } from "../api/endpoints";
import { idempotent } from "../api/idempotent";
import type {
  History,
  Position,
  Ranking,
  Replay,
  ReplayStep,
  ReviewInfo,
  TableInfo,
} from "../api/types";
import type { Cursor } from "./cursor";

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

type Place = Pick<Cursor, "move" | "line" | "seat">;

function position({ move, line, seat }: Place): Position {
  return { moves: move, line: [...line], seat };
}

export function fetchLine(id: string, place: Place): Promise<ReplayStep> {
  return request("POST", `${tablePath(id)}/line`, position(place));
}

export function rankLine(id: string, place: Place): Promise<Ranking> {
  return requestAsPlayer("POST", `${tablePath(id)}/line/options`, position(place));
}

/** A new table against the computer, which begins at this place. */
export function retryFrom(id: string, place: Place): Promise<TableInfo> {
  return requestAsPlayer("POST", `${tablePath(id)}/retry`, position(place));
}
