/** Results in lessons and puzzles. `club/learning/results.py` says what each field holds. */
import type { LearningResult } from "../../api/types";
import { fields } from "../../lib/storage";

export type Result = LearningResult;

const ITEMS: Record<string, RegExp> = {
  lesson: /^$/,
  puzzle: /^([1-9]\d{0,2}|[12]\d{3}|3000)$/,
  daily: /^(0|[1-9]\d{0,7})$/,
  mistake: /^[0-9a-f]{12}$/,
};

/** The club refuses a whole batch for one bad result, so damaged storage must not yield any. */
export function validResults(stored: unknown): Result[] {
  return (Array.isArray(stored) ? stored : []).flatMap((each) => {
    const { game, kind, item, at, value } = fields(each);
    const isValid =
      (game === "chkobba" || game === "stovkahra") &&
      typeof item === "string" &&
      ITEMS[String(kind)]?.test?.(item) &&
      typeof at === "number" &&
      at >= 0 &&
      typeof value === "number" &&
      Number.isInteger(value) &&
      value >= 0 &&
      value <= 100;
    return isValid ? [{ game, kind, item, at, value } as Result] : [];
  });
}

/** The furthest lesson step, the latest repeat of an own puzzle, and otherwise the earliest try. */
function supersedes(fresh: Result, old: Result): boolean {
  const [later, more] = [fresh.at - old.at, fresh.value - old.value];
  if (fresh.kind === "lesson") return (more || -later) > 0;
  if (fresh.kind === "mistake") return (later || -more) > 0;
  return (later || more) < 0;
}

/** One result for each item. Order and repeats make no difference. */
export function merge(...lists: readonly (readonly Result[])[]): Result[] {
  const byKey = new Map<string, Result>();
  for (const each of lists.flat()) {
    const key = `${each.game} ${each.kind} ${each.item}`;
    const old = byKey.get(key);
    if (!old || supersedes(each, old)) byKey.set(key, each);
  }
  return [...byKey.values()];
}

/** One game's results of one kind, by item. */
export function byItem(results: readonly Result[], game: string, kind: Result["kind"]) {
  const own = results.filter((each) => each.game === game && each.kind === kind);
  return new Map(own.map((each) => [each.item, each]));
}
