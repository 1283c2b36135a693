import { useId } from "preact/hooks";

/** Sky over the given outline, by day or at dusk as the theme has it. */
export function Sky({ d }: { d: string }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color="var(--art-zenith)" />
        <stop offset=".6" stop-color="var(--art-sky)" />
        <stop offset="1" stop-color="var(--art-horizon)" />
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

/** The pool of light around a lamp, seen only in the evening. */
export function Glow({ x, y, r }: { x: number; y: number; r: number }) {
  const id = useId();
  return (
    <g class="art-evening">
      <radialGradient id={id}>
        <stop stop-color="#ffdf8e" stop-opacity=".8" />
        <stop offset=".3" stop-color="#ffb957" stop-opacity=".34" />
        <stop offset="1" stop-color="#ff9d3c" stop-opacity="0" />
      </radialGradient>
      <circle cx={x} cy={y} r={r} fill={`url(#${id})`} />
    </g>
  );
}
