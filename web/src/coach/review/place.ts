import { wholeNumber } from "../../storage";

/** Where a review stands, which is what its link holds. */
export interface Place {
  /** How many moves have been made. */
  move: number;
  seat: number;
  open: boolean;
}

/** A link may hold anything. A move past the end stands for the end. */
export function readPlace(search: string, moves: number, seats: number, own: number): Place {
  const query = new URLSearchParams(search);
  const number = (name: string) => Number.parseInt(query.get(name) ?? "", 10);
  return {
    move: Math.min(wholeNumber(number("move"), 0, Infinity, 0), moves),
    seat: wholeNumber(number("seat"), 0, seats - 1, own),
    open: query.get("open") === "1",
  };
}

export function placeUrl(id: string, { move, seat, open }: Place): string {
  return `/review/${id}?move=${move}&seat=${seat}${open ? "&open=1" : ""}`;
}
