import type { Cards } from "../../engine/games/cards";
import { CARDS, dealtTo, SEATS } from "../../engine/games/stovkahra/rules";
import type { Dealing, DeckUse, Played } from "../dealing";
import { parseRules } from "./options";

function isSettling(move: string | undefined): boolean {
  return move === "add" || move === "subtract";
}

function uses({ rules, dealer, decks, moves }: Played): DeckUse[] | null {
  const gathers = parseRules(rules).shuffle === "game";
  const sources: Cards[][] = [[]];
  let played: string[] = [];
  let untouched = false;
  for (const [at, move] of moves.entries()) {
    if (CARDS.includes(move)) played.push(move);
    const playedOut = played.length === CARDS.length && !isSettling(moves[at + 1]);
    untouched = playedOut || isSettling(move);
    if (!untouched) continue;
    const tricks = Array.from({ length: 8 }, (_, n) => played.slice(SEATS * n, SEATS * (n + 1)));
    sources.push(gathers && !isSettling(move) ? tricks : []);
    played = [];
  }
  // After a deal's last move there is one more deck, unless that move ended the match.
  if (untouched && sources.length > decks.length) sources.pop();
  if (sources.length !== decks.length) return null;
  return decks.map((deck, number) => {
    const first = (dealer + 1 + number) % SEATS;
    const hands = [0, 1, 2, 3].map((seat) => dealtTo(deck, (seat - first + SEATS) % SEATS));
    return { tricks: sources[number] ?? [], hands };
  });
}

export const dealing: Dealing = { cards: CARDS, uses };
