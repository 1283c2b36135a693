import { chkobba } from "./chkobba";
import type { Game } from "./game";
import { stovkahra } from "./stovkahra";

/** Every game that this client can draw. A new one is a folder here, a `GameId` and its messages. */
export const GAMES: readonly Game[] = [chkobba, stovkahra];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
