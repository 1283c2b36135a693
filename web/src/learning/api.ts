import { request } from "../api/client";
import type { GameId } from "../api/games";
import type { PuzzleInfo, PuzzleResult, Puzzles } from "../api/types";

export const fetchPuzzles = () => request<Puzzles>("GET", "/api/puzzles");

/** `which` is a number, or "daily". */
export async function fetchPuzzle(game: GameId, which: string): Promise<PuzzleInfo> {
  const sets = which === "daily" ? (await fetchPuzzles()).sets : [];
  const number = sets.find((set) => set.game === game)?.daily ?? which;
  return request<PuzzleInfo>("GET", `/api/puzzles/${game}/${number}`);
}

export const answerPuzzle = (game: GameId, number: number, move: string) =>
  request<PuzzleResult>("POST", `/api/puzzles/${game}/${number}`, { move });
