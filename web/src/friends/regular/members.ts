import type { PublicPlayer, RegularInfo, TableInfo } from "../../api/types";

/** The members who have no seat at a table that still has room for them. */
export function notCalled(regular: RegularInfo, { seats }: TableInfo): PublicPlayer[] {
  if (!seats.some(({ kind }) => kind === "open")) return [];
  const members = regular.seats.flatMap(({ person }) => person ?? []);
  return members.filter(({ id }) => !seats.some(({ profile }) => profile === id));
}
