/** Cards are their own notation: a rank, then a suit, such as "7D". */

export type Card = string;
export type Cards = readonly Card[];
export type Move = string;
/** One number for each team. */
export type Pair = [number, number];

export const SUITS = "CDHS";
export const SUIT_NAMES: Record<string, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
export const CARD_PATTERN = "(?:10|[1-9ATJQK])[CDHS]";

export const rank = (card: Card) => card.charAt(0);
export const suit = (card: Card) => card.charAt(1);

/** Brings typed text to capitals and suit letters, without spaces. */
export function normalize(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\s|\ufe0e|\ufe0f/g, "")
    .replace(/[♣♧♦♢♥♡♠♤]/g, (symbol) => "CCDDHHSS".charAt("♣♧♦♢♥♡♠♤".indexOf(symbol)))
    .toUpperCase();
}

/** Replaces another name for a normalized card's rank, such as 10, by the rank's letter. */
export function canonicalCard(text: string, ranks: Record<string, string>): Card {
  return (ranks[text.slice(0, -1)] ?? text.slice(0, -1)) + text.slice(-1);
}

export function without(cards: Cards, gone: Cards): Card[] {
  return cards.filter((card) => !gone.includes(card));
}

export function afterPlaying(hands: readonly Card[][], seat: number, card: Card): Card[][] {
  return hands.map((hand, each) => (each === seat ? without(hand, [card]) : hand));
}

export const team = (seat: number) => (seat % 2) as 0 | 1;
export const otherTeam = (seat: number) => team(seat + 1);

export function addPoints(pair: Pair, to: number, amount: number): Pair {
  return to === 0 ? [pair[0] + amount, pair[1]] : [pair[0], pair[1] + amount];
}

/** The team with more, or null on a tie. */
export function ahead(pair: Readonly<Pair>): 0 | 1 | null {
  return pair[0] === pair[1] ? null : pair[1] > pair[0] ? 1 : 0;
}

export function sum<T>(items: readonly T[], value: (item: T) => number): number {
  return items.reduce((total, item) => total + value(item), 0);
}
