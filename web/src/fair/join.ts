/** Creating and joining tables. Each call gets the server's commitment before it sends entropy. */

import { requestAsPlayer } from "../api/client";
import { fetchTable, postToTable, type TableRequest } from "../api/endpoints";
import { type Attempt, idempotent } from "../api/idempotent";
import type { Commitment, RegularList, TableInfo } from "../api/types";
import { randomHex } from "../lib/random";
import { botSeats, loadReceipt, saveReceipt, updateReceipt } from "./receipts";

const freshEntropy = () => randomHex(32);

/** A repeated request passes the same `memo`, since its first try may have made the table. */
async function createWithEntropy(
  send: (entropy: string) => Promise<TableInfo>,
  memo: Attempt["memo"] = {},
): Promise<TableInfo> {
  memo.commitment ??= (await requestAsPlayer<Commitment>("GET", "/api/me/commitment")).commitment;
  memo.entropy ??= freshEntropy();
  const { commitment, entropy } = memo;
  const table = await send(entropy);
  // They differ when another tab made a table, or another player offered the rematch, just before.
  const blind = table.commitment !== commitment;
  const bots = table.status === "playing" && !blind ? botSeats(table) : undefined;
  saveReceipt(table.id, { commitment: table.commitment, entropy, blind, bots });
  updateReceipt(table);
  return blind && table.status === "waiting" ? joinTable(table) : table;
}

/** Once `signal` is aborted, no further try is sent. */
export function createTable(
  table: TableRequest,
  path = "/api/tables",
  signal?: AbortSignal,
): Promise<TableInfo> {
  return idempotent(JSON.stringify(table), ({ key, memo }) =>
    createWithEntropy((entropy) => {
      if (signal?.aborted) throw new Error("The table is no longer wanted.");
      return requestAsPlayer("POST", path, { ...table, entropy }, key);
    }, memo),
  );
}

/** Opens a regular table's next match, or takes a seat at the one that is open. */
export async function playAgain(regularId: string): Promise<TableInfo> {
  const send = (entropy: string) =>
    requestAsPlayer<TableInfo>("POST", `/api/regular-tables/${regularId}/play`, { entropy });
  // Read now, since someone may have opened the table after the page was loaded.
  const own = await requestAsPlayer<RegularList>("GET", "/api/regular-tables");
  const open = own.regular_tables.find(({ id }) => id === regularId)?.table;
  const table = open && (await fetchTable(open));
  if (!table || table.status === "finished") return createWithEntropy(send);
  if (table.status === "playing") return table;
  return joinWithEntropy(table, send);
}

/** Takes a seat, moves to another, or accepts a rematch. */
export function joinTable(table: TableInfo, seat?: number): Promise<TableInfo> {
  return joinWithEntropy(table, (entropy) => postToTable(table.id, "join", { seat, entropy }));
}

async function joinWithEntropy(
  table: TableInfo,
  send: (entropy: string) => Promise<TableInfo>,
): Promise<TableInfo> {
  const earlier = loadReceipt(table.id);
  // Reuse the entropy: the match may have started with it although the response was lost.
  const receipt =
    earlier && !earlier.blind ? earlier : { commitment: table.commitment, entropy: freshEntropy() };
  saveReceipt(table.id, { ...receipt, waited: table.revision });
  const joined = await send(receipt.entropy);
  updateReceipt(joined);
  return joined;
}

/** Offers a rematch, or accepts the one on offer. Resolves to the new table. */
export async function requestRematch(table: TableInfo): Promise<TableInfo> {
  const standing = table.rematch_offer?.status !== "ended" && table.rematch;
  const next = standing && (await fetchTable(standing));
  if (!next || next.status === "finished")
    return createWithEntropy((entropy) => postToTable(table.id, "rematch", { entropy }));
  return next.status === "waiting" && next.seat !== null ? joinTable(next) : next;
}
