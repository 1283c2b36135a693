import type { StovkahraView, Trick } from "../../../api/types";

export const SEATS = 4;
/** From high to low. */
export const RANKS = "AKQJT987";

/** The cards of a seat's hand that everyone has seen and that it still holds. */
export function openCards(view: StovkahraView, seat: number): string[] {
  const played = [...view.tricks.flatMap(({ cards }) => cards), ...view.trick];
  const first = (view.dealer + 1) % SEATS;
  const seen = seat === first ? view.open_cards : seat === view.dealer ? [view.trump_card] : [];
  return seen.filter((card) => !played.includes(card));
}

export function winningCard({ cards, leader, winner }: Trick): string {
  return cards[(winner - leader + SEATS) % SEATS] ?? "";
}

/** The card that leads an unfinished trick so far: the highest trump, or else of the suit led. */
export function bestSoFar({ trick, trump_card }: StovkahraView): string | undefined {
  const ofSuit = (card = "") => trick.filter((each) => each[1] === card[1]);
  const candidates = ofSuit(trump_card).length > 0 ? ofSuit(trump_card) : ofSuit(trick[0]);
  return candidates.sort((a, b) => RANKS.indexOf(a.charAt(0)) - RANKS.indexOf(b.charAt(0)))[0];
}

/** The viewer's card in the trick on the table. */
export function ownTrickCard({ trick, seat, leader }: StovkahraView): string | undefined {
  return seat === null ? undefined : trick[(seat - leader + SEATS) % SEATS];
}

/** Without a running score, a deal's points are hidden until it is over. */
export function shownScores(view: StovkahraView, runningScore: boolean): [number, number] {
  const dealOver = view.last_sheet?.deal_number === view.deal_number;
  return runningScore || dealOver ? view.scores : view.earlier_scores;
}
