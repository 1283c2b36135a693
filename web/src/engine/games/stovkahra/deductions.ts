/** What the public history of a deal reveals about the cards. */

import type { StovkahraView } from "../../../api/types";
import { type Card, type Cards, suit } from "../cards";
import { CARDS, inOrder, SEATS } from "./rules";
import { refusals } from "./tricks";

/** Each play of this deal, in order: the seat, the trick before it, and the card. */
export function plays(view: StovkahraView): [number, Cards, Card][] {
  return [...view.tricks, { leader: view.leader, cards: view.trick }].flatMap(({ leader, cards }) =>
    cards.map((card, place): [number, Cards, Card] => [
      (leader + place) % SEATS,
      cards.slice(0, place),
      card,
    ]),
  );
}

/** The cards of the finished tricks. */
export function gone(view: StovkahraView): Card[] {
  return inOrder(view.tricks.flatMap((trick) => trick.cards));
}

export function dealtFaceUp(view: StovkahraView, seat: number): Cards {
  if (seat === view.dealer) return [view.trump_card];
  return seat === (view.dealer + 1) % SEATS ? view.open_cards : [];
}

/** The cards that this seat cannot hold, because one of its plays would have been illegal. */
export function ruledOut(view: StovkahraView, seat: number): Card[] {
  const trumps = suit(view.trump_card);
  const own = plays(view).filter(([player]) => player === seat);
  return CARDS.filter((other) =>
    own.some(
      ([, trick, card]) => refusals([card, other], trick, trumps, view.rules.when_void)[card],
    ),
  );
}
