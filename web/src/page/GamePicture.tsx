import { CardFace } from "../cards";
import type { Game } from "../games/game";
import { Scene } from "../scenes";
import { useSettings } from "../settings/settings";
import "./game-picture.css";

/** The game's place, with a fan of its cards in front and its border pattern below. */
export function GamePicture({ game }: { game: Game }) {
  const suits = useSettings().suits[game.id];
  return (
    <div class="game-picture">
      <div class="game-picture-scene">
        <Scene game={game.id} />
      </div>
      <div class="game-picture-fan">
        {game.emblem.map((card) => (
          <span key={card}>
            <CardFace card={card} values={game.showsValues} suits={suits} />
          </span>
        ))}
      </div>
    </div>
  );
}
