import type { Suit, SuitStyle } from "../notation";
import { BLUE, BROWN, GREEN, NAVY, RED, WINE } from "../palette";

export interface Costume {
  suit: Suit;
  /** The largest area of colour, which should suggest the suit at a glance. */
  coat: string;
  lining: string;
  hair: string;
  beard: string;
  ground: string;
}

const FAIR = "#e3a53c";
const AUBURN = "#b5501f";
const DARK = "#453038";
const WHITE = "#ecebe8";

const FRENCH: Record<Suit, Costume> = {
  C: { suit: "C", coat: GREEN, lining: NAVY, hair: BROWN, beard: "#96602f", ground: "#e9f1dc" },
  D: {
    suit: "D",
    coat: "#dc5420",
    lining: BLUE,
    hair: AUBURN,
    beard: "#c66a2e",
    ground: "#fdf0cd",
  },
  H: { suit: "H", coat: RED, lining: NAVY, hair: FAIR, beard: WHITE, ground: "#fde9e0" },
  S: { suit: "S", coat: NAVY, lining: RED, hair: DARK, beard: "#b9bec8", ground: "#e4edf6" },
};

const CHANGES: Record<SuitStyle, Partial<Record<Suit, Partial<Costume>>>> = {
  french: {},
  tunisian: {},
  "four-colour": {
    D: { coat: "#2a72cc", lining: NAVY, ground: "#dfeefb" },
    S: { coat: "#3b3946", ground: "#ecebe8" },
  },
  german: {
    C: { coat: "#8a4b1f", lining: GREEN, ground: "#f5e8d0" },
    D: { coat: BLUE, lining: RED },
    H: { lining: GREEN },
    S: { coat: GREEN, lining: WINE, ground: "#e9f1dc" },
  },
};

export function costume(suit: Suit, suits: SuitStyle): Costume {
  return { ...FRENCH[suit], ...CHANGES[suits][suit] };
}
