import type { View } from "../../api/types";

/**
 * The rules deal again as soon as a deal ends, also when the match's limit ends it there. This is
 * the cleared table after the last deal that was played, or null if `view` is not past it.
 */
export function withoutUnusedDeal(view: View): View | null {
  const sheet = view.last_sheet;
  if (!sheet || sheet.deal_number === view.deal_number) return null;
  const cleared = {
    deal_number: sheet.deal_number,
    dealer: (view.dealer + view.hand_sizes.length - 1) % view.hand_sizes.length,
    scores: sheet.scores,
    phase: "over" as const,
    to_move: null,
    moves: [],
    hand: [],
    hand_sizes: view.hand_sizes.map(() => 0),
  };
  if (view.game === "chkobba") {
    const tally = view.last_sheet?.tally ?? view.tally;
    return { ...view, ...cleared, tally, table: [], opening: [], stock: 0, cut_card: null };
  }
  const game_number = view.game_number - (view.last_sheet?.outcome ? 1 : 0);
  return { ...view, ...cleared, game_number, trump_card: "", open_cards: [], combinations: [] };
}
