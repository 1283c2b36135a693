import { BLUE, CREAM, GOLD, INK, NAVY, PAPER, RED } from "./palette";
import { BlankCard, Frame } from "./parts/BlankCard";

/** The eight-pointed star of two crossed squares, with points `r` from its centre. */
function star(x: number, y: number, r: number): string {
  const points = Array.from({ length: 16 }, (_, i) => {
    const reach = i % 2 ? r * 0.765 : r;
    const angle = (i * Math.PI) / 8;
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join(" ")}Z`;
}

function grid(xs: number[], ys: number[], draw: (x: number, y: number) => string): string {
  return xs.flatMap((x) => ys.map((y) => draw(x, y))).join("");
}

const COLUMNS = [40, 80, 120, 160];
const ROWS = [40, 80, 120, 160, 200, 240];
const STARS = grid(COLUMNS, ROWS, (x, y) => star(x, y, 20));
const FLOWERS = grid(
  COLUMNS,
  ROWS,
  (x, y) => `M${x} ${y}q-8-7 0-14 8 7 0 14 7-8 14 0-7 8-14 0 8 7 0 14-8-7 0-14-7 8-14 0 7-8 14 0`,
);
const STUDS = grid(
  [60, 100, 140],
  [60, 100, 140, 180, 220],
  (x, y) => `M${x} ${y - 5}l5 5-5 5-5-5Z`,
);

function Tilework() {
  return (
    <>
      <rect x="9" y="9" width="182" height="262" rx="8" fill={BLUE} />
      <rect
        x="15"
        y="15"
        width="170"
        height="250"
        rx="3"
        fill={NAVY}
        stroke={PAPER}
        stroke-width="1.5"
      />
      <path d={STARS} fill={PAPER} />
      <path d={FLOWERS} fill="#2f7fd0" />
      <path d={STUDS} fill={GOLD} />
      <path d={star(100, 140, 58)} fill={BLUE} stroke={PAPER} stroke-width="4" />
      <path d={star(100, 140, 44)} fill={NAVY} stroke={GOLD} stroke-width="2.5" />
      <path d={star(100, 140, 27)} transform="rotate(22.5 100 140)" fill={PAPER} />
      <path d={star(100, 140, 13)} fill={BLUE} />
    </>
  );
}

/** The bottom right quarter of the cloth, from its centre: x is red thread, o is black. */
const CHART = [
  "o.....o..x.",
  ".xxxx...x..",
  ".x.xxx...x.",
  ".xx.xxx...x",
  ".xxx.....x.",
  "..xx.o..x..",
  "o..x...x..o",
  "......x..oo",
  ".....x....o",
  "....x..x...",
  "...x..xxx..",
  "x.x..xxoxx.",
  ".x....xxx..",
  "x..o...x..o",
  "..ooo......",
  "x..o..x.x.x",
];

function stitches(thread: string): string {
  return CHART.flatMap((row, y) =>
    row.split("").map((mark, x) => {
      if (mark !== thread) return "";
      const mirrored = (n: number) => (n ? [-n, n] : [0]);
      return grid(
        mirrored(x),
        mirrored(y),
        (i, j) => `M${98 + i * 7.5} ${138 + j * 7.5}l4 4m0-4-4 4`,
      );
    }),
  ).join("");
}

const RED_THREAD = stitches("x");
const BLACK_THREAD = stitches("o");

function CrossStitch() {
  return (
    <>
      <rect x="9" y="9" width="182" height="262" rx="8" fill="#a91b28" />
      <rect
        x="14"
        y="14"
        width="172"
        height="252"
        rx="4"
        fill="none"
        stroke={CREAM}
        stroke-width="1.6"
        stroke-dasharray="4 4"
      />
      <rect x="19" y="19" width="162" height="242" fill={CREAM} />
      <path d={RED_THREAD} stroke={RED} stroke-width="3.6" />
      <path d={BLACK_THREAD} stroke={INK} stroke-width="3.6" />
    </>
  );
}

/** A face-down card that fills its parent's width. */
export function CardBack({ game }: { game: string }) {
  return (
    <Frame>
      <BlankCard>{game === "stovkahra" ? <CrossStitch /> : <Tilework />}</BlankCard>
    </Frame>
  );
}
