import "../table.css";

import type { GameId } from "../../api/games";
import { CardBack } from "../../cards";

/** A loading animation of three cards. */
export function ShuffleAnimation({ game }: { game: GameId }) {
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
