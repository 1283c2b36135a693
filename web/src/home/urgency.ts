import type { TableSummary } from "../api/types";

function rank({ seat, seats, to_move }: TableSummary): number {
  if (seat === null) return 3;
  const someoneWaits = seats.filter(({ kind }) => kind === "person").length > 1;
  if (to_move === seat) return someoneWaits ? 0 : 1;
  return seats[seat]?.ready ? 3 : 2;
}

/** The player's turns, those with people first, and then the seats that are kept for them. */
export function byUrgency(tables: TableSummary[]): TableSummary[] {
  return [...tables].sort((one, other) => rank(one) - rank(other));
}
