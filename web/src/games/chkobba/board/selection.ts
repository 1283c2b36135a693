import type { Choice } from "../../../api/types";

export const RANKS = "A234567QJK";

export function captureValue(card: string): number {
  return RANKS.indexOf(card.charAt(0)) + 1;
}

/** The plays of the lifted card that take every table card picked so far. */
export function fitting(options: readonly Choice[], picked: readonly string[]): Choice[] {
  return options.filter(({ takes }) => picked.every((card) => takes.includes(card)));
}

/** The picks after a tap on a table card, or null if the lifted card can never take it. */
export function pick(options: readonly Choice[], picked: readonly string[], card: string) {
  if (picked.includes(card)) return picked.filter((each) => each !== card);
  // Tapping a card of another capture starts a new selection.
  return [[...picked, card], [card]].find((picks) => fitting(options, picks).length > 0) ?? null;
}

/** Why none of `options`, the plays of `lifted`, takes `card`. */
export function whyNot(options: readonly Choice[], lifted: string, card: string) {
  if (options.some(({ takes }) => takes.length === 1)) {
    return captureValue(lifted) === 8 ? "equal.eight" : "equal";
  }
  return captureValue(card) > captureValue(lifted) ? "tooHigh" : "noSum";
}
