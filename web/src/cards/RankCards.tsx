import "./cards.css";
import { indexLabel, type SuitStyle } from "./notation";
import { EDGE, PAPER, WINE } from "./palette";
import { Glyph } from "./parts/Glyph";

/** Several cards of one rank, with no suits. It is a picture only: the caller supplies the name. */
export function RankCards(props: { rank: string; count: number; suits: SuitStyle }) {
  const { rank, count, suits } = props;
  const step = rank === "T" ? 62 : 48;
  const width = count * step + 8;
  return (
    <svg
      class="art-ranks"
      viewBox={`0 0 ${width} 72`}
      style={{ width: `${(width / 72) * 1.35}em` }}
      aria-hidden="true"
    >
      {Array.from({ length: count }, (_, index) => (
        <g key={index} transform={`translate(${index * step})`}>
          <rect
            x="2"
            y="2"
            width={step + 4}
            height="68"
            rx="8"
            fill={PAPER}
            stroke={EDGE}
            stroke-width="4"
          />
          <Glyph label={indexLabel(rank, false, suits)} colour={WINE} x={step / 2 - 11} y={15} />
        </g>
      ))}
    </svg>
  );
}
