/** Which puzzle an address means, and what an attempt at it counts for. */
import { ApiError } from "../../api/client";
import type { GameId } from "../../api/games";
import { clubUnreachable } from "../../lib/reachability";
import { isStaticSite } from "../../lib/site";
import { type Learning, learning, refresh } from "../sync/device";
import { byItem } from "../sync/results";
import { record, syncedLearning } from "../sync/sync";
import { type Entry, loadIndex, loadPuzzle, STOCK } from "./catalogue";
import type { Puzzle } from "./lines";
import { nextForRating, ratingOf } from "./rating";
import { dailyNumber, type Repeat, repeats, today } from "./schedule";

export type Assignment = { game: GameId; puzzle: Puzzle } & (
  | { entry: Entry; index: Entry[]; day?: number }
  | { repeat: Repeat }
);

/** The puzzles that this page has moved on from, so that a solved set does not repeat one. */
const visited: Record<GameId, Set<number>> = { chkobba: new Set(), stovkahra: new Set() };

export function markVisited(assignment: Assignment): void {
  if ("entry" in assignment) visited[assignment.game].add(assignment.entry.number);
}

export function dueRepeats(known: Learning, game: GameId): Repeat[] {
  return repeats(known, game).filter(({ due }) => due <= today());
}

/** `which` is a number, a theme, "daily", "next" or "mistakes". Null if no mistake is due. */
export async function assign(game: GameId, which: string): Promise<Assignment | null> {
  if (which === "mistakes") {
    const [repeat] = dueRepeats(await syncedLearning(), game);
    return repeat ? { game, puzzle: repeat.own.puzzle, repeat } : null;
  }
  const [index, { results }] = await Promise.all([loadIndex(game), syncedLearning()]);
  async function load(entry: Entry | undefined) {
    if (!entry) throw new ApiError(404, "not_found");
    return { game, index, entry, puzzle: await loadPuzzle(game, entry.number) };
  }
  if (/^\d+$/.test(which)) return load(index[Number(which) - 1]);
  if (which === "daily") {
    const day = today();
    return { ...(await load(index[dailyNumber(day) - 1])), day };
  }
  const tries = byItem(results, game, "puzzle");
  const choose = (among: Entry[]) => {
    const themed = among.filter(({ themes }) => which === "next" || themes.includes(which));
    return load(nextForRating(themed, tries, ratingOf(tries, index).rating, visited[game]));
  };
  const fromStock = () => choose(index.slice(0, STOCK));
  const isOffline = isStaticSite ? !navigator.onLine : clubUnreachable.get();
  return isOffline ? fromStock() : choose(index).catch(fromStock);
}

export interface Credit {
  /** Whether this was the try that counts. */
  counted: boolean;
  /** False if it will be lost with the page. */
  saved: boolean;
  rating?: { now: number; change: number; provisional: boolean };
}

/** Call it at a try's first wrong move, at its end, or when the solution is opened. */
export function credit(assignment: Assignment, solved: boolean): Credit {
  const { game } = assignment;
  // Another tab may have tried the same puzzle.
  refresh();
  if ("repeat" in assignment) {
    const item = assignment.repeat.own.id;
    const due = dueRepeats(learning.get(), game).find(({ own }) => own.id === item);
    if (!due) return { counted: false, saved: true };
    const value = solved ? due.successes + 1 : 0;
    return { counted: true, saved: record({ game, kind: "mistake", item, value }) };
  }
  const { entry, index, day } = assignment;
  const tries = () => byItem(learning.get().results, game, "puzzle");
  const item = String(entry.number);
  if (solved && day !== undefined) record({ game, kind: "daily", item: String(day), value: 1 });
  if (tries().has(item)) return { counted: false, saved: true };
  const before = ratingOf(tries(), index).rating;
  const saved = record({ game, kind: "puzzle", item, value: Number(solved) });
  const { rating, provisional } = ratingOf(tries(), index);
  return { counted: true, saved, rating: { now: rating, change: rating - before, provisional } };
}
