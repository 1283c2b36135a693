import { useRef } from "preact/hooks";
import type { View } from "../../api/types";
import type { Highlight } from "../../board/board";
import { BOARDS } from "../../games/boards";

export interface BestPlay extends Highlight {
  deal: number;
  /** The first deal that was looked at. It is 1 unless the page missed the end of a deal. */
  since: number;
}

/** The best of a team's plays, in the unbroken run of deals that ends with `last`. */
export function bestPlay(
  deals: ReadonlyMap<number, readonly Highlight[]>,
  last: number,
  team: number | null,
): BestPlay | undefined {
  let since = last;
  while (deals.has(since - 1)) since--;
  return [...deals]
    .filter(([deal]) => deal >= since && deal <= last)
    .flatMap(([deal, plays]) => plays.map((play) => ({ ...play, deal, since })))
    .filter(({ seat, worth }) => worth > 0 && (team === null || seat % 2 === team))
    .sort((a, b) => b.worth - a.worth)[0];
}

/** The best play of the viewer's team, or for a spectator of either. A view has only its own deal. */
export function useBestPlay(view: View, over: boolean): BestPlay | undefined {
  const deals = useRef(new Map<number, Highlight[]>()).current;
  if (over || view.last_sheet?.deal_number === view.deal_number) {
    deals.set(view.deal_number, BOARDS[view.game].highlights(view));
  }
  return over
    ? bestPlay(deals, view.deal_number, view.seat === null ? null : view.seat % 2)
    : undefined;
}
