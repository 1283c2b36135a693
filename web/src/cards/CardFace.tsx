import { Court } from "./courts/Court";
import { type CardProps, hasIndices, indexLabel, isCourt, parseCard, suitColour } from "./notation";
import { Ace } from "./parts/Ace";
import { BlankCard, BothEnds, Frame } from "./parts/BlankCard";
import { Glyph } from "./parts/Glyph";
import { Pip } from "./parts/Pip";
import { Gilding, Pips } from "./parts/Pips";

/** A face-up card that fills its parent's width. It is a picture only: the caller supplies the name. */
export function CardFace(props: CardProps) {
  return (
    <Frame>
      <CardDrawing {...props} />
    </Frame>
  );
}

/** The same card as a group of 200 by 280 units, to place inside another SVG. */
export function CardDrawing({ card, values = false, suits = "french" }: CardProps) {
  const { rank, suit } = parseCard(card);
  return (
    <BlankCard>
      {values && card === "7D" && hasIndices(suits) && <Gilding />}
      {rank === "A" ? (
        <Ace suit={suit} suits={suits} />
      ) : isCourt(rank) ? (
        <Court rank={rank} suit={suit} suits={suits} />
      ) : (
        <Pips rank={rank} suit={suit} suits={suits} />
      )}
      {hasIndices(suits) && (
        <BothEnds>
          <Glyph
            label={indexLabel(rank, values, suits)}
            colour={suitColour(suit, suits)}
            x={15}
            y={16}
          />
          <Pip suit={suit} suits={suits} x={28} y={83} size={33} />
        </BothEnds>
      )}
    </BlankCard>
  );
}
