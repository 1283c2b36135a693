import type { GameId } from "../../api/games";
import { t } from "../../i18n";
import type { AnimalId } from "../../scenes/faces/Animal";

/** By seat. A person's first opponent, in seat 1, is the café's cat or the inn's stork. */
const CHARACTERS: Record<GameId, readonly [AnimalId, ...AnimalId[]]> = {
  chkobba: ["hoopoe", "cat", "camel", "fennec"],
  stovkahra: ["owl", "stork", "goat", "fox"],
};

/** The animal that a computer player in this seat appears as. */
export function characterAt(game: GameId, seat: number): AnimalId {
  return CHARACTERS[game][seat] ?? CHARACTERS[game][0];
}

export function characterName(game: GameId, seat: number): string {
  return t(`bot.${characterAt(game, seat)}`);
}
