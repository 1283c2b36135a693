import { request } from "../api/client";
import type { GameId } from "../api/games";
import type { Lesson, LessonResult, PuzzleInfo, PuzzleResult, Puzzles } from "../api/types";

export const fetchLesson = (game: GameId) => request<Lesson>("GET", `/api/lessons/${game}`);

export const tryStep = (game: GameId, step: string, moves: string[]) =>
  request<LessonResult>("POST", `/api/lessons/${game}/${step}`, { moves });

export const fetchPuzzles = () => request<Puzzles>("GET", "/api/puzzles");

/** `which` is a number, or "daily". */
export async function fetchPuzzle(game: GameId, which: string): Promise<PuzzleInfo> {
  const sets = which === "daily" ? (await fetchPuzzles()).sets : [];
  const number = sets.find((set) => set.game === game)?.daily ?? which;
  return request<PuzzleInfo>("GET", `/api/puzzles/${game}/${number}`);
}

export const answerPuzzle = (game: GameId, number: number, move: string) =>
  request<PuzzleResult>("POST", `/api/puzzles/${game}/${number}`, { move });
