import type { TableInfo } from "../api/types";
import { fields, load, save } from "../storage";

const MOST_TABLES = 30;

/** What this device knows of a table without taking the record's word for it. */
export interface Kept {
  commitment: string;
  entropy: string;
  /** The entropy went out before this commitment was seen, so it protects nothing. */
  blind?: boolean;
  /** The last revision at which the table was seen waiting. */
  waited?: number;
  /** The computer players' seats, if this device saw the very start. */
  bots?: number[];
  /** The cards shown in this player's hand, run together, by the number of the deal. */
  hands?: Record<string, string>;
}

function loadAll(): [string, unknown][] {
  const { tables } = load("fair");
  return Array.isArray(tables) ? tables.filter(Array.isArray).map(([id, kept]) => [id, kept]) : [];
}

export function loadKept(id: string): Kept | undefined {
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

/** The tables used longest ago make room. */
export function keep(id: string, kept: Kept): void {
  const others = loadAll().filter(([each]) => each !== id);
  save("fair", { tables: [...others, [id, kept]].slice(-MOST_TABLES) });
}

export function botSeats(table: TableInfo): number[] {
  return table.seats.flatMap((seat, number) => (seat.kind === "bot" ? [number] : []));
}

export function cardsOf(run: string): string[] {
  return run.match(/../g) ?? [];
}

/** Remembers what an update shows, for the check at the end. Writes only when there is news. */
export function noteHand(table: TableInfo): void {
  const kept = loadKept(table.id);
  if (!kept || table.seat === null) return;
  const next = { ...kept };
  if (table.status === "waiting") next.waited = Math.max(table.revision, kept.waited ?? 0);
  // Any later, a computer player may have taken over from a person, whose entropy stays.
  else if (table.revision - 1 === kept.waited) next.bots ??= botSeats(table);
  if (table.view?.hand.length) {
    const { deal_number: deal, hand } = table.view;
    const cards = new Set([...cardsOf(kept.hands?.[deal] ?? ""), ...hand]);
    next.hands = { ...kept.hands, [deal]: [...cards].join("") };
  }
  if (JSON.stringify(next) !== JSON.stringify(kept)) keep(table.id, next);
}
