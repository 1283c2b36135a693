import type { TableInfo } from "../api/types";
import { fields, load, save } from "../lib/storage";

const MAX_RECEIPTS = 30;

/** What this device saw of a table, saved for the fair-deal check. Field names are stored data. */
export interface Receipt {
  commitment: string;
  entropy: string;
  /** The entropy was sent before this commitment was seen, so it proves nothing. */
  blind?: boolean;
  /** The last revision at which the table was seen waiting. */
  waited?: number;
  /** The computer players' seats, if this device saw the start of the match. */
  bots?: number[];
  /** The cards seen in this player's hand, concatenated, by deal number. */
  hands?: Record<string, string>;
}

function loadAll(): [string, unknown][] {
  const { tables } = load("fair");
  return Array.isArray(tables)
    ? tables.filter(Array.isArray).map(([id, receipt]) => [id, receipt])
    : [];
}

export function loadReceipt(id: string): Receipt | undefined {
  const found = loadAll().find(([each]) => each === id);
  const { commitment, entropy, blind, waited, bots, hands } = fields(found?.[1]);
  if (typeof commitment !== "string" || typeof entropy !== "string") return undefined;
  const shown = Object.entries(fields(hands)).map(([deal, cards]) => [deal, String(cards)]);
  return {
    commitment,
    entropy,
    blind: blind === true,
    waited: typeof waited === "number" ? waited : undefined,
    bots: Array.isArray(bots) ? bots.map(Number) : undefined,
    hands: Object.fromEntries(shown),
  };
}

/** Evicts the least recently written tables. */
export function saveReceipt(id: string, receipt: Receipt): void {
  const others = loadAll().filter(([each]) => each !== id);
  save("fair", { tables: [...others, [id, receipt]].slice(-MAX_RECEIPTS) });
}

export function botSeats(table: TableInfo): number[] {
  return table.seats.flatMap((seat, number) => (seat.kind === "bot" ? [number] : []));
}

export function cardsOf(run: string): string[] {
  return run.match(/../g) ?? [];
}

/** Adds what an update shows to the table's receipt. Writes only if that changes it. */
export function updateReceipt(table: TableInfo): void {
  const receipt = loadReceipt(table.id);
  if (!receipt || table.seat === null) return;
  const next = { ...receipt };
  if (table.status === "waiting") next.waited = Math.max(table.revision, receipt.waited ?? 0);
  // At a later revision, a computer player may have replaced a person, whose entropy remains.
  else if (table.revision - 1 === receipt.waited) next.bots ??= botSeats(table);
  if (table.view?.hand.length) {
    const { deal_number: deal, hand } = table.view;
    const cards = new Set([...cardsOf(receipt.hands?.[deal] ?? ""), ...hand]);
    next.hands = { ...receipt.hands, [deal]: [...cards].join("") };
  }
  if (JSON.stringify(next) !== JSON.stringify(receipt)) saveReceipt(table.id, next);
}
