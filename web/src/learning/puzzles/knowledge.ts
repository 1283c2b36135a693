/** What the player can work out about the hidden cards, from the view alone. */
import type { StovkahraView, View } from "../../api/types";
import { type Card, rank, without } from "../../engine/games/cards";
import * as chkobba from "../../engine/games/chkobba/view";
import * as stovkahra from "../../engine/games/stovkahra/deductions";
import { CARDS } from "../../engine/games/stovkahra/rules";

/** With more hidden cards than this, the deals that fit are too many to list. */
const MAX_LISTED = 12;

export interface Holding {
  seat: number;
  holds: Card[];
  mayHold: Card[];
}

export function goneCards(view: View): Card[] {
  return view.game === "chkobba" ? chkobba.gone(view) : stovkahra.gone(view);
}

export function hiddenCards(view: View): Card[] {
  if (view.game === "chkobba") return chkobba.unseen(view);
  return without(CARDS, [...view.hand, ...view.trick, ...stovkahra.gone(view)]);
}

/** For each other seat in turn. Empty in Chkobba while the unseen cards are not one hand. */
export function holdings(view: View): Holding[] {
  const players = view.hand_sizes.length;
  const others = view.hand_sizes.slice(1).map((_, at) => ((view.seat ?? 0) + at + 1) % players);
  const hidden = hiddenCards(view);
  if (view.game === "chkobba") {
    const isOneHand = players === 2 && view.stock === 0;
    return isOneHand ? others.map((seat) => ({ seat, holds: hidden, mayHold: [] })) : [];
  }
  const holders = possibleHolders(view, others, hidden);
  return others.map((seat) => {
    const cards = hidden.filter((card) => holders.get(card)?.has(seat));
    const holds = cards.filter((card) => holders.get(card)?.size === 1);
    return { seat, holds, mayHold: without(cards, holds) };
  });
}

function possibleHolders(view: StovkahraView, others: number[], hidden: Card[]) {
  const ruledOut = new Map(others.map((seat) => [seat, stovkahra.ruledOut(view, seat)]));
  const candidates = hidden.map((card) => {
    const shown = others.filter((seat) => stovkahra.dealtFaceUp(view, seat).includes(card));
    return shown.length > 0 ? shown : others.filter((seat) => !ruledOut.get(seat)?.includes(card));
  });
  if (hidden.length > MAX_LISTED) {
    return new Map(hidden.map((card, at) => [card, new Set(candidates[at])]));
  }
  const holders = new Map(hidden.map((card) => [card, new Set<number>()]));
  const played = stovkahra.plays(view);
  const declared = view.declarations.filter(({ seat }) => seat !== view.seat);
  const fits = (seats: number[]) =>
    declared.every(({ seat, count, rank: named }) => {
      const gone = played.filter(([by, , card]) => by === seat && rank(card) === named);
      const held = hidden.filter((card, at) => seats[at] === seat && rank(card) === named);
      return gone.length + held.length === count;
    });
  function share(seats: number[]): void {
    if (seats.length === hidden.length && fits(seats)) {
      for (const [at, card] of hidden.entries()) holders.get(card)?.add(seats[at] as number);
    }
    for (const seat of candidates[seats.length] ?? []) {
      const held = seats.filter((each) => each === seat).length;
      if (held < (view.hand_sizes[seat] ?? 0)) share([...seats, seat]);
    }
  }
  share([]);
  return holders;
}
