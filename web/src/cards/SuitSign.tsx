import "./cards.css";
import { parseSuit, type SuitStyle } from "./notation";
import { PAPER } from "./palette";
import { FRENCH_SIGNS, GERMAN_OUTLINES, Pip } from "./parts/Pip";

/** A suit sign for running text. A light outline keeps a black suit visible on a dark page. */
export function SuitSign(props: { suit: string; suits?: SuitStyle | undefined }) {
  const suit = parseSuit(props.suit);
  const suits = props.suits ?? "french";
  const outline = (suits === "german" ? GERMAN_OUTLINES : FRENCH_SIGNS)[suit];
  return (
    <svg class="art-suit" viewBox="-60 -60 120 120" aria-hidden="true">
      <path d={outline} fill={PAPER} stroke={PAPER} stroke-width="15" stroke-linejoin="round" />
      <Pip suit={suit} suits={suits} x={0} y={0} size={100} />
    </svg>
  );
}
