import { Fan } from "./Fan";
import { Glow, Sky } from "./light";
import { Match } from "./Matchsticks";
import { repeat, scatter } from "./shapes";

const TIMBER = "var(--art-timber)";
const LINEN = "var(--art-linen)";
const DARK = "#35200f";
const RED = "#b81c2b";

/** A band of cross-stitched diamonds, running right from (x, y). */
function Stitching({ x, y, motifs }: { x: number; y: number; motifs: number }) {
  const diamonds = repeat(motifs, (i) => `M${x + i * 16} ${y}l8-8 8 8-8 8Z`);
  const hems = `M${x} ${y - 12}h${motifs * 16}M${x} ${y + 12}h${motifs * 16}`;
  return (
    <g fill="none" stroke={RED} stroke-linecap="square">
      <path d={diamonds} stroke-width="2" stroke-dasharray="0 2.83" />
      <path d={hems} stroke-width="1.6" stroke-dasharray="0 3.2" />
      <path
        d={repeat(motifs, (i) => `M${x + 6.5 + i * 16} ${y - 1.5}l3 3m0-3-3 3`)}
        stroke={DARK}
        stroke-width="1.3"
      />
    </g>
  );
}

const WOODS = scatter(
  [
    [396, 134, 34, 7],
    [214, 140, 24, 6],
  ],
  34,
  0,
  "l4-13 4 13Z",
);

function Hills() {
  return (
    <>
      <Sky d="M180 40H440V140H180Z" />
      <g class="art-day">
        <circle cx="372" cy="84" r="12" fill="#fff6cf" />
        <path d="M222 92q2-9 11-7 6-11 17-4 12-1 14 11Z" fill="#fff" />
      </g>
      <g class="art-evening">
        <path d="M374 72a11 11 0 1 0 8 16 10 10 0 0 1-8-16" fill="#fff0bf" />
        <path
          d="M236 78h.1M258 92h.1M292 72h.1M330 84h.1M350 70h.1M398 94h.1"
          stroke="#fff"
          stroke-width="1.6"
        />
      </g>
      <path d="M180 126q40-30 86-12t80-6 94 6v68H180Z" fill="var(--art-far)" />
      <path d="M180 138q50-12 110 0 70-22 150-10v64H180Z" fill="var(--art-hill)" />
      <path d={WOODS} fill="var(--art-fir)" />
      <path d="M180 160q70-22 140-4t120-4v40H180Z" fill="var(--art-meadow)" />
      <path d="M278 156c-14 12 36 14 14 38h22c14-26-40-26-31-38Z" fill="var(--art-stone)" />
      <path
        d="M272 156V118h13v20h20v18ZM238 158V146h24v12ZM326 162V150h26v12Z"
        fill="var(--art-lime)"
      />
      <path
        d="M270 119c-1-9 7-8 8.5-22 1.5 14 9.5 13 8.5 22ZM285 130h16l7 10H285ZM235 147l6-9h18l6 9ZM323 151l6-9h20l6 9Z"
        fill="#b2452c"
      />
      <path
        d="M276 123h5v7h-5ZM276 147h5v9h-5ZM292 144h4v6h-4ZM243 150h4v4h-4ZM253 150h4v4h-4ZM331 154h4v4h-4ZM342 154h4v4h-4Z"
        fill="var(--art-pane)"
      />
      <path
        d="M362 178c-2-12 6-20 9-25 3 5 11 13 9 25ZM384 174c-1-8 4-13 6-17 2 4 7 9 6 17Z"
        fill="var(--art-hay)"
      />
      <path
        d={`M371 154v-6M390 158v-5M214 176l56 4${repeat(7, (i) => `M${218 + i * 8} ${171 + i * 0.6}v12`)}`}
        stroke={TIMBER}
        stroke-width="1.4"
      />
    </>
  );
}

function Window() {
  return (
    <>
      <Hills />
      <path d="M182 42H438V192H182Z" fill="none" stroke={TIMBER} stroke-width="10" />
      <path d="M168 188H452v9H168Z" fill="var(--art-plank)" />
      {["scale(1)", "matrix(-1 0 0 1 620 0)"].map((side) => (
        <g key={side} transform={side}>
          <path
            d="M172 38h62c-2 44-18 74-40 92q12 22 12 52H172q-2-30 6-52-8-40-6-92"
            fill={LINEN}
          />
          <path
            d="M186 44q-2 50-2 80M202 44q-2 46-14 80M216 44q-4 46-24 80"
            fill="none"
            stroke={DARK}
            stroke-width="2"
            opacity=".12"
          />
          <path
            d="M228 42c-2 40-16 66-37 85"
            fill="none"
            stroke={RED}
            stroke-width="2.6"
            stroke-dasharray="0 5"
          />
          <path d="M177 130h18" stroke={RED} stroke-width="5" />
          <Stitching x={173} y={166} motifs={2} />
        </g>
      ))}
      <path d={`M166 32H454V62${repeat(18, () => "q-8 8-16 0")}Z`} fill={LINEN} />
      <Stitching x={166} y={48} motifs={18} />
      <path d="M158 31H462" stroke={DARK} stroke-width="4" />
    </>
  );
}

function Plate({ x, y, rim }: { x: number; y: number; rim: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="17" fill={LINEN} stroke={rim} stroke-width="3" />
      <circle r="12" fill="none" stroke={rim} stroke-width="2" stroke-dasharray="0 4.2" />
      <path d="M0 8Q-7 7-8 2-2 2 0 8 2 2 8 2 7 7 0 8" fill="#3d7a3a" />
      <path d="M0 4Q-7 1-5-7L-2-4 0-9 2-4 5-7Q7 1 0 4" fill={RED} />
    </g>
  );
}

function BoardLayout() {
  return (
    <>
      <path d="M0 0H600V300H0Z" fill="var(--art-plaster)" />
      <path d="M0 168H600V300H0ZM0 0H600V20H0Z" fill={TIMBER} />
      <path
        d={`M0 175H600M0 21H600${repeat(25, (i) => `M${12 + i * 24} 176V300`)}`}
        stroke={DARK}
        stroke-width="1.5"
        opacity=".5"
      />
      <path
        d={`M0 0H22V300H0ZM578 0h22V300H578ZM22 62 62 20H80L22 80ZM578 62 538 20H520l58 60Z${repeat(5, (i) => `M${110 + i * 90} 0h20v26h-20Z`)}`}
        fill="#4d2d16"
      />
      <Plate x={492} y={82} rim="#27569b" />
      <Plate x={534} y={82} rim={RED} />
      <path d="M468 99h92v6h-8v12l-8-12H484l-8 12V105h-8Z" fill={TIMBER} />
      <path d="M506 105v10M532 105v10" stroke={DARK} />
      <path
        d={repeat(
          6,
          (i) =>
            `M${531 + (i % 2) * 2} ${112 + i * 6}q${i % 2 ? "12 4 7 16-3-9-9-11" : "-12 4-7 16 3-9 9-11"}Z`,
        )}
        fill={RED}
      />
      <path d="M500 114h12l-1 5c9 8 4 17 0 20H501c-4-3-9-12 0-20Z" fill="#3d7a4a" />
      <path d="M498 128h16" stroke={LINEN} stroke-width="2" stroke-dasharray="0 4" />
    </>
  );
}

function Table() {
  return (
    <>
      <path d="M70 284H530v16H70Z" fill={DARK} />
      <path d="M84 204H516l64 62H20Z" fill="var(--art-plank)" />
      <path d="M20 266H580v18H20Z" fill="#62391a" />
      <path d="M72 216H528M57 230H543M39 248H561" stroke={DARK} opacity=".3" />
      <path d="M226 204H394l28 62v34H198V266Z" fill={LINEN} />
      <path d="M198 266H422v34H198Z" fill={DARK} opacity=".1" />
      <path
        d="M231 206 207 265M389 206l24 59"
        stroke={RED}
        stroke-width="3"
        stroke-dasharray="4 3"
        stroke-linecap="butt"
      />
      <Stitching x={198} y={282} motifs={14} />
      <ellipse cx="310" cy="250" rx="62" ry="6" fill={DARK} opacity=".14" />
      <g transform="translate(310 245) scale(1.08)">
        <Fan cards={["AC", "KD", "QS", "7H"]} suits="german" />
      </g>
      <g transform="translate(158 216) skewX(-22) scale(1 .8)">
        {[0, 9, 18, 27].map((x) => (
          <Match key={x} x={x} turn={0} />
        ))}
        <Match x={13} turn={64} />
        <Match x={47} turn={8} />
      </g>
      <path d="M408 240l10-12h30l-6 12Z" fill="#edbd55" />
      <path d="M408 240h34l6-12v8l-6 12H408Z" fill="#7d2a1c" />
      <path d="M428 230l7 3-9 5-7-3Z" fill={RED} />
    </>
  );
}

function Beer() {
  return (
    <g transform="translate(478 232)">
      <ellipse cx="3" rx="25" ry="5" fill={DARK} opacity=".3" />
      <path d="M16-38c20-3 20 28 0 26" fill="none" stroke="#eadfc3" stroke-width="5" />
      <path d="M-18-46H18V-2Q0 4-18-2Z" fill="#e39a22" stroke="#f3e6c4" stroke-width="2.5" />
      <path d="M-10-33v24M0-33v26M10-33v24" stroke="#f8c75a" stroke-width="4" />
      <path
        d="M-19-41c-7-8 2-14 8-11 4-7 14-6 17-1 9-5 21 5 13 12H-3c0 12-8 12-8 0Z"
        fill="#fffaf0"
      />
    </g>
  );
}

function OilLamp() {
  return (
    <g transform="translate(114 226)">
      <ellipse rx="26" ry="5" fill={DARK} opacity=".3" />
      <Glow x={0} y={-80} r={190} />
      <path d="M-19 0Q-5-6-4-20H4Q5-6 19 0 0 5-19 0" fill="#b9801f" />
      <path d="M-9-52C-30-46-24-22 0-18 24-22 30-46 9-52Z" fill={RED} />
      <path d="M-15-42q-3 7 3 13" fill="none" stroke="#fff" stroke-width="2.5" opacity=".5" />
      <path d="M-11-51V-58l-3-6H14l-3 6v7ZM11-57h8v3H11Z" fill="#dfa63b" />
      <path
        d="M-10-64C-26-80-9-94-7-104V-130H7v26C9-94 26-80 10-64Z"
        fill="#fff8dc"
        fill-opacity=".6"
        stroke="#b79a68"
      />
      <path d="M0-65C-11-72-3-82 0-93 3-82 11-72 0-65" fill="#f79a1e" />
      <path d="M0-66C-5-70-2-75 0-81 2-75 5-70 0-66" fill="#fffbe0" />
    </g>
  );
}

/** A village inn in the Banat hills. */
export function Inn() {
  return (
    <>
      <BoardLayout />
      <Window />
      <Table />
      <Beer />
      <OilLamp />
    </>
  );
}
