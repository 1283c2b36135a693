/** Paths in a box 28 wide and 42 high, so that the result does not depend on the device's fonts. */
const STROKES: Record<string, string> = {
  "1": "M5 8Q12 6 15 0V42M5 42H25",
  "2": "M2 10C2-3 26-4 26 11 26 23 3 28 2 42H27",
  "3": "M3 0H25L12 16C32 15 31 42 13 42Q4 42 1 35",
  "4": "M21 42V0L0 30H29",
  "5": "M25 0H5L3 19C13 11 27 16 27 28 27 44 7 46 1 36",
  "6": "M23 2C9-5 1 7 1 26 1 48 27 46 27 29 27 13 5 12 1 27",
  "7": "M1 6V0H27Q12 20 11 42",
  "8": "M14 19C-1 17 0 0 14 0S29 17 14 19C-4 21-3 42 14 42S32 21 14 19Z",
  "9": "M5 40C19 47 27 35 27 16 27-6 1-4 1 13 1 29 23 30 27 15",
  "10": "M-5 5 1 0V42M23 0C15 0 13 9 13 21S15 42 23 42 33 33 33 21 31 0 23 0Z",
  A: "M2 42 14 0 26 42M6 30H22M-1 42H6M22 42H29",
  J: "M13 0H27M21 0V30C21 46 2 46 2 32",
  Q: "M14 0C4 0 1 9 1 20S4 40 14 40 27 31 27 20 24 0 14 0ZM14 29Q19 44 29 45",
  // A bar above or below keeps the over-knave from reading as a zero.
  O: "M14 11C-5 11-5 42 14 42S33 11 14 11ZM3-1H25",
  U: "M2 0V17C2 36 26 36 26 17V0M3 43H25",
  K: "M3 0V42M25 0 4 25M12 17 26 42M0 0H7M0 42H7M21 0H28M22 42H29",
};

/** A rank's letter or number, with its top left corner at (x, y). */
export function Glyph(props: { label: string; colour: string; x: number; y: number }) {
  return (
    <path
      d={STROKES[props.label]}
      transform={`translate(${props.x} ${props.y})`}
      fill="none"
      stroke={props.colour}
      stroke-width="7"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}
