import "./cards.css";
import { type CardProps, indexLabel, parseCard, suitColour } from "./notation";
import { EDGE, PAPER } from "./palette";
import { Glyph } from "./parts/Glyph";
import { Pip } from "./parts/Pip";

/** A card as a chip in a line of text. It is a picture only: the caller supplies the name. */
export function MiniCard({ card, values = false, suits = "french" }: CardProps) {
  const { rank, suit } = parseCard(card);
  return (
    <svg class="art-mini" viewBox="0 0 108 78" aria-hidden="true">
      <rect
        x="1.5"
        y="1.5"
        width="105"
        height="75"
        rx="13"
        fill={PAPER}
        stroke={EDGE}
        stroke-width="3"
      />
      <Glyph
        label={indexLabel(rank, values, suits)}
        colour={suitColour(suit, suits)}
        x={16}
        y={18}
      />
      <Pip suit={suit} suits={suits} x={78} y={39} size={46} />
    </svg>
  );
}
