import type { Reason } from "../../api/types";

/** One of the reasons of coach/wording.py. The page words it by its code. */
export function reason(code: string, facts: Record<string, string | number> = {}): Reason {
  const data = Object.entries(facts).map(([name, fact]) => [name, String(fact)]);
  return { code, message: code, data: Object.fromEntries(data) };
}

/** Only a probability of exactly 0 or 1 becomes 0 or 100. */
export function percent(chance: number): number {
  return chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance;
}

/** What is true of a move, the most important first. */
export interface Explanation {
  /** Those that speak for it against the rival move. */
  advantages: Reason[];
  others: Reason[];
}
