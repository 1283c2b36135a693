import { hasIndices, type Suit, type SuitStyle } from "../notation";
import { GOLD, GREEN, LIME, RED } from "../palette";
import { BothEnds } from "./BlankCard";
import { Pip } from "./Pip";

/** Heights of the pips in the two outer columns, and in the middle one. */
type Layout = readonly [sides: number[], middle: number[]];

const FRENCH: Record<string, Layout> = {
  "2": [[], [66, 214]],
  "3": [[], [60, 140, 220]],
  "4": [[54, 226], []],
  "5": [[54, 226], [140]],
  "6": [[54, 140, 226], []],
  "7": [[54, 140, 226], [97]],
  "8": [
    [54, 140, 226],
    [97, 183],
  ],
  "9": [[44, 106, 174, 236], [140]],
  T: [
    [42, 110, 170, 238],
    [76, 204],
  ],
};

/** German pips all stand upright, in two columns on a vine, with an odd one at its tip. */
const GERMAN: Record<string, Layout> = {
  "7": [[102, 158, 214], [48]],
  "8": [[54, 110, 166, 222], []],
  "9": [[84, 133, 182, 231], [38]],
  T: [[42, 90, 138, 186, 234], []],
};

function Vine({ rows }: { rows: number[] }) {
  const top = (rows[0] ?? 0) - 26;
  const sprigs = rows.map((y) => `M100 ${y + 30}q-2-11-13-11 2 11 13 11 11 0 13-11-11 0-13 11`);
  return (
    <g stroke={GREEN} stroke-width="1.6">
      <path d={`M100 ${top}V266`} />
      <path d={sprigs.join("")} fill={LIME} />
      <circle cx="100" cy={top} r="3" fill={RED} stroke="none" />
    </g>
  );
}

/** The face of a card from two to ten. */
export function Pips({ rank, suit, suits }: { rank: string; suit: Suit; suits: SuitStyle }) {
  const german = suits === "german" ? GERMAN[rank] : undefined;
  const [sides, middle] = german ?? FRENCH[rank] ?? [[], []];
  const size = sides.length === 0 ? 60 : rank === "T" ? 39 : sides.length > 3 ? 42 : 46;
  // Without indices, the pips spread over the whole card.
  const [reach, scale] = hasIndices(suits) ? [26, 1] : [48, sides.length > 0 ? 1.25 : 1.1];
  const pip = (x: number, y: number) => (
    <Pip
      key={`${x} ${y}`}
      suit={suit}
      suits={suits}
      x={x}
      y={y}
      size={size * scale}
      turn={y > 140 && !german ? 180 : 0}
    />
  );
  return (
    <>
      {german && <Vine rows={sides} />}
      {sides.flatMap((y) => [pip(100 - reach, y), pip(100 + reach, y)])}
      {middle.map((y) => pip(100, y))}
    </>
  );
}

/** Gilding for the Hayya, the seven of diamonds, which is worth a point of its own. */
export function Gilding() {
  return (
    <>
      <rect
        x="4.5"
        y="4.5"
        width="191"
        height="271"
        rx="11"
        fill="#fff7dc"
        stroke={GOLD}
        stroke-width="3.5"
      />
      <BothEnds>
        <path
          d="M174 14q2 12 13 14-11 2-13 14-2-12-13-14 11-2 13-14M174 48l4 6-4 6-4-6"
          fill={GOLD}
        />
      </BothEnds>
      <path
        d="M100 164l6 13 13 6-13 6-6 13-6-13-13-6 13-6ZM100 64q12 19 27 33-15 14-27 33-12-19-27-33 15-14 27-33"
        fill={GOLD}
        opacity=".55"
      />
    </>
  );
}
