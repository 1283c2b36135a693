import type { Cards } from "../engine/games/cards";
import type { Fields } from "../lib/storage";

/** The parts of a record that determine who was dealt which cards. */
export interface Played {
  rules: Fields;
  dealer: number;
  decks: readonly Cards[];
  moves: readonly string[];
}

export interface DeckUse {
  /** The tricks that the deck was gathered from; none if it was shuffled. */
  tricks: readonly Cards[];
  /** All the cards that each seat was due from the deck; null if it was redealt. */
  hands: readonly Cards[] | null;
}

/** What the fair-deal check needs from a game. */
export interface Dealing {
  /** The order that a shuffle starts from. */
  cards: Cards;
  /** One for each deck of the record, or null if the decks are too few or too many for its moves. */
  uses(played: Played): DeckUse[] | null;
}
