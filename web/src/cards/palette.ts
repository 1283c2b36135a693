/** The cards' colours. They are the same in every theme. */
export const PAPER = "#fffdf6";
export const EDGE = "#b9b09b";
export const CREAM = "#f9efd4";
export const INK = "#1d1b26";
export const RED = "#c81e2e";
export const WINE = "#8f1628";
export const BLUE = "#1a56a8";
export const NAVY = "#17305f";
export const GREEN = "#1c7238";
export const LIME = "#6cae45";
export const GOLD = "#f0b935";
export const OCHRE = "#a86400";
export const BROWN = "#6e3d1a";
export const SKIN = "#fbdcbc";
export const STEEL = "#d5dee6";
