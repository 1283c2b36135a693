import "../cards.css";
import type { ComponentChildren } from "preact";
import { EDGE, PAPER } from "../palette";

/** The SVG element that holds one card and fills its parent's width. */
export function Frame({ children }: { children: ComponentChildren }) {
  return (
    <svg class="art-card" viewBox="0 0 200 280" aria-hidden="true">
      {children}
    </svg>
  );
}

/**
 * A blank card. Nothing printed on it may use an id (so no gradients, clips or `use`):
 * a page holds many cards, and clones them to animate them.
 */
export function BlankCard({ children }: { children: ComponentChildren }) {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <rect
        x="1"
        y="1"
        width="198"
        height="278"
        rx="14"
        fill={PAPER}
        stroke={EDGE}
        stroke-width="2"
      />
      {children}
    </g>
  );
}

/** Prints its children twice, the second time upside down, so the card reads from both ends. */
export function BothEnds({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="rotate(180 100 140)">{children}</g>
    </>
  );
}
