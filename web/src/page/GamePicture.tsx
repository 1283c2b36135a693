import type { GameId } from "../api/games";
import { Scene } from "../scenes";
import "./game-picture.css";

/** The game's scene, with its border pattern below. The parent sets the height. */
export function GamePicture({ game }: { game: GameId }) {
  return (
    <div class="game-picture">
      <div>
        <Scene game={game} />
      </div>
    </div>
  );
}
