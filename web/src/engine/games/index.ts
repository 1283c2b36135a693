/** The rules of the games: a copy of src/hayya/games, which is the reference. */

import { GAME as chkobba } from "./chkobba";
import { BadOption, quote } from "./errors";
import type { Game } from "./protocol";
import { GAME as stovkahra } from "./stovkahra";

const GAMES: readonly Game[] = [chkobba, stovkahra];

export function findGame(name: string): Game {
  const game = GAMES.find((each) => each.name === name);
  if (!game) throw new BadOption(`there is no game ${quote(name)}`);
  return game;
}
