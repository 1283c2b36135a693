import type { ChkobbaView } from "../../../api/types";

/** The felt shows this many places until more are needed; then all twelve. */
export const USUAL_PLACES = 8;
export const ALL_PLACES = 12;

/**
 * The table's cards by place, with gaps where cards were taken. A laid card fills the first gap.
 * This follows from the deal's history alone, so a reload finds every card where it was.
 */
export function places({ opening, plays }: Pick<ChkobbaView, "opening" | "plays">) {
  let spread: (string | null)[] = [...opening];
  for (const { card, takes } of plays) {
    if (takes.length > 0)
      spread = spread.map((each) => (each && takes.includes(each) ? null : each));
    else spread[firstGap(spread)] = card;
  }
  return spread;
}

export function firstGap(spread: readonly (string | null)[]): number {
  return spread.includes(null) ? spread.indexOf(null) : spread.length;
}
