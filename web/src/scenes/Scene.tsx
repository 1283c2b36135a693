import "./scenes.css";
import { Cafe } from "./Cafe";
import { Inn } from "./Inn";

/**
 * A game's background illustration, filling its parent. Crops from 3:1 to 3:2 keep
 * x 75–525 and y 50–250, so everything that matters is drawn inside that box.
 */
export function Scene({ game }: { game: string }) {
  return (
    <svg
      class="art-scene"
      viewBox="0 0 600 300"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {game === "stovkahra" ? <Inn /> : <Cafe />}
    </svg>
  );
}
