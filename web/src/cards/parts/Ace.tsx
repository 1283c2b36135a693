import { type Suit, type SuitStyle, suitColour } from "../notation";
import { CREAM, GOLD, GREEN, LIME, OCHRE, RED } from "../palette";
import { BothEnds } from "./BlankCard";
import { Pip } from "./Pip";

const PETALS = Array.from({ length: 16 }, (_, i) => i * 22.5);

/** One large pip in a medallion: gilt petals for French suits, a wreath for German ones. */
export function Ace({ suit, suits }: { suit: Suit; suits: SuitStyle }) {
  const german = suits === "german";
  const accent = german ? RED : suitColour(suit, suits);
  const line = german ? GREEN : OCHRE;
  const petal = german ? "M-9-56Q-6-71 14-67 7-53-9-56" : "M-11-55Q-12-65 0-70 12-65 11-55";
  return (
    <>
      <g transform="translate(100 140)" stroke={line} stroke-width="1.3">
        {PETALS.map((turn) => (
          <path key={turn} d={petal} transform={`rotate(${turn})`} fill={german ? LIME : GOLD} />
        ))}
        <circle r="57" fill={CREAM} />
        <circle r="52" fill="none" stroke-width="2" stroke-dasharray="0 5.03" />
      </g>
      <BothEnds>
        <path
          d="M100 68C96 50 72 46 72 58c0 7 10 7 10 1M100 68c4-18 28-22 28-10 0 7-10 7-10 1"
          fill="none"
          stroke={line}
          stroke-width="2"
        />
        <path
          d="M100 58Q88 42 100 24 112 42 100 58M94 50Q82 48 81 36 92 38 94 50M106 50q12-2 13-14-11 2-13 14"
          fill={accent}
        />
      </BothEnds>
      <Pip suit={suit} suits={suits} x={100} y={suit === "H" ? 144 : 139} size={78} />
    </>
  );
}
