import { CARDS, mustRedeal, PACKET, PLAYS } from "../../engine/games/chkobba/rules";
import type { Dealing, DeckUse, Played } from "../dealing";
import { parseRules } from "./options";

const OPENING = 4;

function uses({ rules, dealer, decks, moves }: Played): DeckUse[] | null {
  const { players, cut_keep } = parseRules(rules);
  const found: DeckUse[] = [];
  let first = dealer + 1;
  let at = 0;
  for (const deck of decks) {
    if (at > moves.length) return null;
    const faceUp = cut_keep && moves[at++] === "table" ? 1 : 0;
    const [from, to] = [faceUp + players * PACKET, OPENING + players * PACKET];
    if (mustRedeal([...deck.slice(0, faceUp), ...deck.slice(from, to)])) {
      found.push({ tricks: [], hands: null });
      continue;
    }
    const dealt = [...deck.slice(faceUp, from), ...deck.slice(to)];
    const hands = Array.from({ length: players }, (_, seat) =>
      dealt.filter((_, place) => (first + Math.floor(place / PACKET)) % players === seat),
    );
    found.push({ tricks: [], hands });
    first += 1;
    at += PLAYS;
  }
  return at >= moves.length ? found : null;
}

export const dealing: Dealing = { cards: CARDS, uses };
