import type { Fields } from "../storage";

export type Cards = readonly string[];

/** The parts of a record that say where its cards went. */
export interface Played {
  rules: Fields;
  dealer: number;
  decks: readonly Cards[];
  moves: readonly string[];
}

export interface DeckUse {
  /** The tricks that the deck was gathered from; none if it was shuffled. */
  tricks: readonly Cards[];
  /** All that each seat was to get from it; null if it was thrown in. */
  hands: readonly Cards[] | null;
}

/** What the check needs from a game. */
export interface Dealing {
  /** The order that a shuffle starts from. */
  cards: Cards;
  /** One for each deck of the record, or null if the decks are too few or too many for its moves. */
  uses(played: Played): DeckUse[] | null;
}
