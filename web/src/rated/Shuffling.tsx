import "./at-table.css";

import { CardBack } from "../cards";
import type { GameId } from "../games/game";

/** Three cards that fan out and close, while there is nothing to do but wait. */
export function Shuffling({ game }: { game: GameId }) {
  return (
    <div class="shuffling" aria-hidden="true">
      {[-1, 1, 0].map((side) => (
        <span key={side} style={{ "--side": side }}>
          <CardBack game={game} />
        </span>
      ))}
    </div>
  );
}
