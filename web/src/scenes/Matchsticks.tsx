import "./scenes.css";

const HEIGHT = 44;
const PITCH = 8;
const BUNDLE = 46;

export function Match({ x, turn }: { x: number; turn: number }) {
  return (
    <g transform={`translate(${x} ${HEIGHT / 2}) rotate(${turn})`}>
      <path d="M-2-14h4v34h-4Z" fill="#f3d9a2" stroke="#80592a" stroke-width=".7" />
      <path d="M.6-14h1.1v33.7H.6Z" fill="#d0a560" />
      <path
        d="M-2.3-11C-4.6-17-3-21 0-21s4.6 4 2.3 10Z"
        fill="#cf2a26"
        stroke="#7c1414"
        stroke-width=".6"
      />
      <ellipse cx="-1" cy="-17.5" rx=".8" ry="1.6" fill="#ff9f8c" />
    </g>
  );
}

/** A score in matchsticks, tallied in fives. At zero, a dashed outline is drawn. */
export function Matchsticks({ count }: { count: number }) {
  const matches = Array.from({ length: Math.max(0, count) }, (_, i) => {
    const left = Math.floor(i / 5) * BUNDLE + 8;
    // A small fixed wobble makes them look laid by hand, without moving between renders.
    return i % 5 === 4
      ? { x: left + 1.5 * PITCH, turn: 62 }
      : { x: left + (i % 5) * PITCH, turn: ((i * 7) % 5) - 2 };
  });
  const width = Math.max(16, ...matches.map(({ x, turn }) => x + (turn > 45 ? 21 : 8)));
  return (
    <svg
      class="art-matches"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      width={`${((1.4 * width) / HEIGHT).toFixed(2)}em`}
      height="1.4em"
      aria-hidden="true"
    >
      {matches.length === 0 && (
        <rect
          x="5"
          y="2"
          width="6"
          height="40"
          rx="3"
          fill="none"
          stroke="currentColor"
          stroke-dasharray="3 3"
          opacity=".5"
        />
      )}
      {matches.map(({ x, turn }) => (
        <Match key={x} x={x} turn={turn} />
      ))}
    </svg>
  );
}
