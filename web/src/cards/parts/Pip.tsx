import type { ComponentChildren } from "preact";
import { type Suit, type SuitStyle, suitColour } from "../notation";
import { BROWN, GOLD, GREEN, INK, LIME, PAPER, RED, WINE } from "../palette";

/** Every suit sign is drawn around the origin, 100 units high. */
export const FRENCH_SIGNS: Record<Suit, string> = {
  C: "M-4 12C-14 38-48 32-48 8-48-10-30-20-14-11-32-26-20-50 0-50S32-26 14-11C30-20 48-10 48 8 48 32 14 38 4 12Q5 40 18 50H-18Q-5 40-4 12Z",
  D: "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z",
  H: "M0 49C-14 24-47 6-47-21-47-52-7-56 0-24 7-56 47-52 47-21 47 6 14 24 0 49Z",
  S: "M0-51C12-29 45-13 45 11 45 36 13 40 4 19Q6 41 18 50H-18Q-6 41-4 19C-13 40-45 36-45 11-45-13-12-29 0-51Z",
};

export const GERMAN_OUTLINES: Record<Suit, string> = {
  C: "M0-52C20-42 27-20 25 2 40 6 33 36 5 39L7 51H-7L-5 39C-33 36-40 6-25 2-27-20-20-42 0-52Z",
  D: "M-10-35C-16-56 16-56 10-35A39 39 0 0 1 9 41Q0 58-9 41A39 39 0 0 1-10-35Z",
  H: FRENCH_SIGNS.H,
  S: "M0-52C8-30 44-20 44 10 44 36 14 42 3 27L6 51H-6L-3 27C-14 42-44 36-44 10-44-20-8-30 0-52Z",
};

function germanSign(suit: Suit): ComponentChildren {
  const outline = GERMAN_OUTLINES[suit];
  switch (suit) {
    case "C":
      return (
        <>
          <path d={outline} fill={GOLD} />
          <path d="M0-52C20-42 27-20 25 2H0Z" fill="#c9541c" />
          <path d="M-25 2Q0-5 25 2C40 6 33 36 0 39-33 36-40 6-25 2Z" fill={BROWN} />
          <path
            d="M-25 12q6 10 12 0 7 10 13 0 6 10 13 0 6 10 12 0M-13 24q7 9 13 0 6 9 13 0"
            stroke={GOLD}
          />
        </>
      );
    case "D":
      return (
        <>
          <path d={outline} fill={GOLD} />
          <path d="M-38 10H38A39 39 0 0 1-38 10Z" fill={GREEN} />
          <path d="M-38-6Q0 2 38-6V10Q0 20-38 10Z" fill={RED} stroke={INK} />
          <path
            d="M-24-14Q-20-24-9-26M0 24V36M-27 3h5M-3 6h6M22 3h5"
            stroke={PAPER}
            stroke-width="5"
          />
        </>
      );
    case "H":
      return (
        <>
          <path d={outline} fill="#e02b32" />
          <path d="M0-24C7-56 47-52 47-21 47 6 14 24 0 49Z" fill={WINE} opacity=".55" />
        </>
      );
    case "S":
      return (
        <>
          <path d={outline} fill={GREEN} />
          <path d="M0-52V27C-14 42-44 36-44 10-44-20-8-30 0-52Z" fill={LIME} />
          <path d="M0 20-30 10M0 5-24-7M0-10-13-21" stroke={GREEN} />
          <path d="M0 20 30 10M0 5 24-7M0-10 13-21" stroke={LIME} />
        </>
      );
  }
}

interface PipProps {
  suit: Suit;
  suits: SuitStyle;
  x: number;
  y: number;
  size: number;
  /** Degrees, clockwise. */
  turn?: number;
}

/** One suit sign, centred on (x, y). */
export function Pip({ suit, suits, x, y, size, turn = 0 }: PipProps) {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${size / 100})`;
  if (suits !== "german") {
    return (
      <path
        d={FRENCH_SIGNS[suit]}
        transform={transform}
        fill={suitColour(suit, suits)}
        stroke="none"
      />
    );
  }
  return (
    <g
      transform={transform}
      fill="none"
      stroke="none"
      stroke-width="3.5"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {germanSign(suit)}
      <path d={GERMAN_OUTLINES[suit]} stroke={INK} />
    </g>
  );
}
