import type { StovkahraView, Trick } from "../../../api/types";

export const SEATS = 4;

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

/** Without a running score, a deal's points are hidden until it is over. */
export function shownScores(view: StovkahraView, runningScore: boolean): [number, number] {
  const dealOver = view.last_sheet?.deal_number === view.deal_number;
  return runningScore || dealOver ? view.scores : view.earlier_scores;
}
