/** Every way to a seat. Each sees the server's commitment first, and only then gives entropy. */

import { requestAsPlayer } from "../api/client";
import { askTable, fetchTable, type TableRequest } from "../api/club";
import type { Commitment, TableInfo } from "../api/types";
import { botSeats, keep, loadKept, noteHand } from "./kept";

function freshEntropy(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function make(send: (entropy: string) => Promise<TableInfo>): Promise<TableInfo> {
  const { commitment } = await requestAsPlayer<Commitment>("GET", "/api/me/commitment");
  const entropy = freshEntropy();
  const table = await send(entropy);
  // They differ when another tab made a table, or another player offered the rematch, just before.
  const blind = table.commitment !== commitment;
  const bots = table.status === "playing" && !blind ? botSeats(table) : undefined;
  keep(table.id, { commitment: table.commitment, entropy, blind, bots });
  noteHand(table);
  return blind && table.status === "waiting" ? joinTable(table) : table;
}

export function createTable(table: TableRequest): Promise<TableInfo> {
  return make((entropy) => requestAsPlayer("POST", "/api/tables", { ...table, entropy }));
}

/** Takes a seat, moves to another, or accepts a rematch. */
export async function joinTable(table: TableInfo, seat?: number): Promise<TableInfo> {
  const earlier = loadKept(table.id);
  // The first answer may have been lost after the match began with the first entropy.
  const kept =
    earlier && !earlier.blind ? earlier : { commitment: table.commitment, entropy: freshEntropy() };
  keep(table.id, { ...kept, waited: table.revision });
  const joined = await askTable(table.id, "join", { seat, entropy: kept.entropy });
  noteHand(joined);
  return joined;
}

/** Offers a rematch, or accepts the one on offer. Answers with the new table. */
export async function requestRematch(table: TableInfo): Promise<TableInfo> {
  if (!table.rematch) return make((entropy) => askTable(table.id, "rematch", { entropy }));
  const next = await fetchTable(table.rematch);
  return next.status === "waiting" ? joinTable(next) : next;
}
