import type { GameId } from "../api/games";
import { BLUE, BROWN, GREEN, INK, OCHRE, RED } from "./palette";

export type Suit = "C" | "D" | "H" | "S";
export type CourtRank = "J" | "Q" | "K";
export type SuitStyle = "french" | "four-colour" | "german" | "tunisian";

export interface CardProps {
  /** Rank, then suit: "7D", "TS", "QH". */
  card: string;
  /** Show Chkobba's capture values in place of letters. */
  values?: boolean | undefined;
  suits?: SuitStyle | undefined;
}

const CHKOBBA_VALUES: Record<string, string> = { A: "1", Q: "8", J: "9", K: "10" };

/** German packs have an over-knave and an under-knave for the queen and the jack. */
const GERMAN_LETTERS: Record<string, string> = { Q: "O", J: "U" };

const INDEX_COLOURS: Record<SuitStyle, Record<Suit, string>> = {
  french: { C: INK, D: RED, H: RED, S: INK },
  tunisian: { C: INK, D: RED, H: RED, S: INK },
  "four-colour": { C: GREEN, D: BLUE, H: RED, S: INK },
  german: { C: BROWN, D: OCHRE, H: RED, S: GREEN },
};

export function parseSuit(letter: string): Suit {
  if (letter === "C" || letter === "D" || letter === "H" || letter === "S") return letter;
  throw new RangeError(`Not a suit: "${letter}"`);
}

export function parseCard(card: string): { rank: string; suit: Suit } {
  if (!/^[A2-9TJQK][CDHS]$/.test(card)) throw new RangeError(`Not a card: "${card}"`);
  return { rank: card.charAt(0), suit: parseSuit(card.charAt(1)) };
}

export function isCourt(rank: string): rank is CourtRank {
  return rank === "J" || rank === "Q" || rank === "K";
}

export function indexLabel(rank: string, values: boolean, suits: SuitStyle): string {
  if (rank === "T") return "10";
  if (suits === "german") return GERMAN_LETTERS[rank] ?? rank;
  return values ? (CHKOBBA_VALUES[rank] ?? rank) : rank;
}

/** The pack of Tunisia's cafés has nothing in its corners. */
export function hasIndices(suits: SuitStyle): boolean {
  return suits !== "tunisian";
}

export function suitColour(suit: Suit, suits: SuitStyle): string {
  return INDEX_COLOURS[suits][suit];
}

/** The suit styles that each game offers. The first is the default. */
export const SUIT_STYLES: Record<GameId, readonly [SuitStyle, ...SuitStyle[]]> = {
  chkobba: ["french", "four-colour", "tunisian"],
  stovkahra: ["french", "four-colour", "german"],
};

/** Whether the game's cards show their capture values in place of letters. */
export function showsValues(game: GameId): boolean {
  return game === "chkobba";
}
