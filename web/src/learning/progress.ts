import type { GameId } from "../api/games";
import { load, save, wholeNumber } from "../lib/storage";

/** How many steps of a game's lesson this device has done. */
export function stepsDone(game: GameId, steps: number): number {
  return wholeNumber(load("lessons")[game], 0, steps, 0);
}

export function saveStepsDone(game: GameId, done: number): void {
  save("lessons", { ...load("lessons"), [game]: done });
}

export function solvedPuzzles(game: GameId): Set<number> {
  const stored = load("puzzles")[game];
  return new Set(Array.isArray(stored) ? stored.filter(Number.isInteger) : []);
}

export function saveSolved(game: GameId, number: number): void {
  save("puzzles", { ...load("puzzles"), [game]: [...solvedPuzzles(game).add(number)] });
}

/** The next unsolved puzzle, wrapping around. If all are solved, the next one. */
export function nextPuzzle(game: GameId, number: number, count: number): number {
  const solved = solvedPuzzles(game);
  const later = Array.from({ length: count - 1 }, (_, step) => ((number + step) % count) + 1);
  return later.find((each) => !solved.has(each)) ?? (number % count) + 1;
}
