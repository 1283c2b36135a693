import type { GameId } from "../api/games";
import { learning } from "./sync/device";
import { byItem } from "./sync/results";
import { record } from "./sync/sync";

/** How many steps of a game's lesson the player has done. */
export function stepsDone(game: GameId, steps: number): number {
  return Math.min(steps, byItem(learning.get().results, game, "lesson").get("")?.value ?? 0);
}

export function saveStepsDone(game: GameId, done: number): void {
  record({ game, kind: "lesson", item: "", value: done });
}
