import { wholeNumber } from "../lib/storage";

/** The review's move, line, seat and card visibility. They are also in its URL. */
export interface Cursor {
  /** How many moves have been made. */
  move: number;
  /** Other moves that are being tried from there. */
  line: readonly string[];
  seat: number;
  open: boolean;
}

/** Invalid values fall back to defaults. A move past the end is clamped. */
export function parseCursor(search: string, moves: number, seats: number, own: number): Cursor {
  const query = new URLSearchParams(search);
  const number = (name: string) => Number.parseInt(query.get(name) ?? "", 10);
  return {
    move: Math.min(wholeNumber(number("move"), 0, Infinity, 0), moves),
    line: query.get("line")?.split(",").filter(Boolean) ?? [],
    seat: wholeNumber(number("seat"), 0, seats - 1, own),
    open: query.get("open") === "1",
  };
}

export function cursorUrl(id: string, { move, line, seat, open }: Cursor): string {
  const tried = line.length > 0 ? `&line=${line.map(encodeURIComponent).join()}` : "";
  return `/review/${id}?move=${move}&seat=${seat}${open ? "&open=1" : ""}${tried}`;
}
