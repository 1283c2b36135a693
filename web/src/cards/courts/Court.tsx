import { type CourtRank, hasIndices, type Suit, type SuitStyle } from "../notation";
import { GOLD, INK, OCHRE } from "../palette";
import { BothEnds } from "../parts/BlankCard";
import { Pip } from "../parts/Pip";
import { costume } from "./costume";
import { Jack, King, Queen } from "./french";
import { GermanKing, OverKnave, UnderKnave } from "./german";

const FRENCH = { K: King, Q: Queen, J: Jack };
const GERMAN = { K: GermanKing, Q: OverKnave, J: UnderKnave };

/** The panel's outline avoids the two corner indices. */
const PANEL =
  "M60 9H183q8 0 8 8V166q0 6-6 6H152q-6 0-6 6V265q0 6-6 6H17q-8 0-8-8V114q0-6 6-6H48q6 0 6-6V15q0-6 6-6Z";
const WHOLE_PANEL = "M17 9H183q8 0 8 8V263q0 8-8 8H17q-8 0-8-8V17q0-8 8-8Z";

/** A double-headed figure, with a belt over the seam where its halves meet. */
export function Court({ rank, suit, suits }: { rank: CourtRank; suit: Suit; suits: SuitStyle }) {
  const Figure = (suits === "german" ? GERMAN : FRENCH)[rank];
  const dress = costume(suit, suits);
  return (
    <g fill="none" stroke={INK} stroke-width="1.3">
      <path d={hasIndices(suits) ? PANEL : WHOLE_PANEL} fill={dress.ground} stroke={OCHRE} />
      <BothEnds>
        <g transform="translate(100 62)">
          <Figure {...dress} />
        </g>
        {!hasIndices(suits) && (
          <g stroke="none">
            <Pip suit={suit} suits={suits} x={37} y={39} size={44} />
          </g>
        )}
      </BothEnds>
      <path
        d={suits === "german" && rank === "J" ? "M62 135h76v10H62Z" : "M29 135H171v10H29Z"}
        fill={GOLD}
      />
      <path
        d={suits === "german" && rank === "J" ? "M68 140h66" : "M36 140H166"}
        stroke={dress.lining}
        stroke-width="4"
        stroke-dasharray="0 8"
      />
      <circle cx="100" cy="140" r="10" fill={GOLD} />
      <circle cx="100" cy="140" r="5.5" fill={dress.coat} />
    </g>
  );
}
