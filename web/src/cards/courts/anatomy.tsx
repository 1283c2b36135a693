import type { ComponentChildren } from "preact";
import { INK, PAPER, SKIN } from "../palette";

// Figures are drawn around the middle of the face, from y = -50 down to the waist at y = 78.
// They inherit an ink outline and no fill. The corner index takes x < -46, y < 44.

export const TORSO = "M-12 26C-28 34-58 33-66 54Q-70 66-70 78H70Q70 66 66 54C58 33 28 34 12 26Z";

/** Draws its children, and their mirror image across the figure's middle. */
export function BothSides({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

/** A row of pearls or studs along a path. */
export function Beads({
  d,
  colour,
  size = 4,
  gap = 6,
}: {
  d: string;
  colour: string;
  size?: number;
  gap?: number;
}) {
  return (
    <g stroke-dasharray={`0 ${gap}`}>
      <path d={d} stroke-width={size + 1.6} />
      <path d={d} stroke={colour} stroke-width={size} />
    </g>
  );
}

/** A coloured line with an ink edge: a staff, a braid, a hem. */
export function Cord({ d, colour, width = 3 }: { d: string; colour: string; width?: number }) {
  return (
    <>
      <path d={d} stroke-width={width + 2.4} />
      <path d={d} stroke={colour} stroke-width={width} />
    </>
  );
}

/** A face in three-quarter view, looking right. Hair and hats go over its top edge. */
export function Face({ lady = false }: { lady?: boolean }) {
  const jaw = lady
    ? "M-17-19H17C21-2 17 18 3 24-10 22-20 8-17-19Z"
    : "M-18-19H18C20-4 20 10 14 19Q3 30-10 20C-19 12-19-4-18-19Z";
  return (
    <>
      <path d={jaw} fill={SKIN} />
      <path d="M-9 8h1M13 8h.1" stroke="#f08a7a" stroke-width="7.5" opacity=".5" />
      <g stroke-width=".8">
        <path d="M-11-2q4.5-5 9 0-4.5 3.4-9 0M7-2q4-5 8 0-4 3.4-8 0" fill={PAPER} />
        <path d="M-5.5-2.5h.1M12-2.5h.1" stroke-width="3.8" />
      </g>
      <path d="M-12-2q5-5.4 10-.4M7-2.4q4.4-5 9 .2M3.5-3Q4 3 7 8q-2 2.4-5 1" stroke-width="1.1" />
      <path d="M-12-7.5q5-4 11-1M6-8.5q5-3 10 .5" stroke-width={lady ? 0.9 : 1.8} />
      {lady ? (
        <path d="M-2 15q3-3 5-1.4 2-1.6 5 1-5 6-10 .4" fill="#c81e2e" stroke="none" />
      ) : (
        <path d="M-3 15q6 3 12-.5M1 19h4" stroke="#a8382f" />
      )}
    </>
  );
}

export function Moustache({ colour }: { colour: string }) {
  return (
    <path
      d="M4 11C-3 8-6 16-15 10-12 20 0 18 4 14 8 18 19 19 21 9 14 15 10 8 4 11Z"
      fill={colour}
      stroke-width="1"
    />
  );
}

/** A fist closed round something upright at (x, y), with its cuff. */
export function Hand({ x, y, cuff }: { x: number; y: number; cuff: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-7-5-17-4q-2 10 4 17L-4 7Z" fill={cuff} />
      <path d="M-9-4Q-5-10 1-8h4q4 1 3 4 2 2 0 4 2 2 0 4 0 4-4 4H-3Q-9 6-9-4Z" fill={SKIN} />
      <path d="M8-4H0M8 0H1M8 4H1" stroke={INK} stroke-width=".8" />
    </g>
  );
}
