import type { ChkobbaView } from "../../../api/types";

/** The felt shows this many slots until more are needed, and then all twelve. */
export const USUAL_SLOTS = 8;
export const ALL_SLOTS = 12;

/**
 * The table's cards by slot, with gaps where cards were taken. A laid card fills the first gap. The
 * result depends only on the deal's history, so a reload moves no card.
 */
export function tableSlots({ opening, plays }: Pick<ChkobbaView, "opening" | "plays">) {
  let slots: (string | null)[] = [...opening];
  for (const { card, takes } of plays) {
    if (takes.length > 0) slots = slots.map((each) => (each && takes.includes(each) ? null : each));
    else slots[firstGap(slots)] = card;
  }
  return slots;
}

export function firstGap(slots: readonly (string | null)[]): number {
  return slots.includes(null) ? slots.indexOf(null) : slots.length;
}
