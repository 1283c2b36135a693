import type { Settings } from "../../settings/settings";

// Black and red alternate, so that neighbouring suits are told apart at a glance.
const SUITS = "SHCD";

/** `ranks` lists the game's ranks from left to right. */
export function sortHand(hand: readonly string[], order: Settings["handOrder"], ranks: string) {
  const byRank = (a: string, b: string) => ranks.indexOf(a.charAt(0)) - ranks.indexOf(b.charAt(0));
  const bySuit = (a: string, b: string) => SUITS.indexOf(a.charAt(1)) - SUITS.indexOf(b.charAt(1));
  if (order === "dealt") return [...hand];
  const [first, second] = order === "suit" ? [bySuit, byRank] : [byRank, bySuit];
  return [...hand].sort((a, b) => first(a, b) || second(a, b));
}
