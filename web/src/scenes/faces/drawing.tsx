/** The parts that all faces share. A face is 64 units wide, with the origin at its centre. */
import type { ComponentChildren } from "preact";
import "../scenes.css";

export const INK = "#2a1d1a";
export const WHITE = "#fffaf0";

/** A filled path, or with a width a line. */
export type Shape = readonly [colour: string, path: string, width?: number];

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0 `;
  return `M${x - across} ${y}${half}${2 * across} 0${half}${-2 * across} 0Z`;
}

export function Shapes({ shapes }: { shapes: readonly Shape[] }) {
  return (
    <>
      {shapes.map(([colour, path, width]) => (
        <path
          key={colour + path}
          d={path}
          fill={width ? "none" : colour}
          stroke={width ? colour : undefined}
          stroke-width={width}
        />
      ))}
    </>
  );
}

/** Draws each shape with its mirror image, before the next one. */
export function Mirrored({ shapes }: { shapes: readonly Shape[] }) {
  return (
    <>
      {shapes.map((shape) => (
        <g key={shape.join()}>
          <Shapes shapes={[shape]} />
          <g transform="scale(-1 1)">
            <Shapes shapes={[shape]} />
          </g>
        </g>
      ))}
    </>
  );
}

export function FaceFrame({ ground, children }: { ground: string; children: ComponentChildren }) {
  return (
    <svg
      class="art-face"
      viewBox="-32 -32 64 64"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d="M-32-32h64v64h-64Z" fill={ground} />
      {children}
    </svg>
  );
}
