import type { CourtRank, Suit, SuitStyle } from "../notation";
import { Pip } from "../Pip";

export function Court({ suit, suits }: { rank: CourtRank; suit: Suit; suits: SuitStyle }) {
  return <Pip suit={suit} suits={suits} x={100} y={140} size={90} />;
}
