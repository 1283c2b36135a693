import { chkobba } from "./chkobba";
import type { Game } from "./game";
import { stovkahra } from "./stovkahra";

/** Every game that this client supports. A new one also needs an id, a board and messages. */
export const GAMES: readonly Game[] = [chkobba, stovkahra];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
