import { CardDrawing } from "../cards/CardFace";
import type { SuitStyle } from "../cards/notation";

/** A few of the club's own cards, fanned about a point below the origin. */
export function Fan({ cards, suits }: { cards: string[]; suits: SuitStyle }) {
  return (
    <>
      {cards.map((card, i) => (
        <g
          key={card}
          class="art-fan-card"
          transform={`rotate(${(i - (cards.length - 1) / 2) * 19} 0 22)`}
        >
          <g transform="translate(-20 -56) scale(.2)">
            <CardDrawing card={card} suits={suits} values={suits !== "german"} />
          </g>
        </g>
      ))}
    </>
  );
}
