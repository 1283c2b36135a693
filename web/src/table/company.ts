import type { TableInfo } from "../api/types";

function people(table: TableInfo): number {
  return table.seats.filter(({ kind }) => kind === "person").length;
}

export function betweenPeople(table: TableInfo): boolean {
  return people(table) > 1;
}

/** A host who does not play is someone to talk to as well. */
export function hasChat(table: TableInfo): boolean {
  return people(table) + (table.seats.some(({ host }) => host) ? 0 : 1) > 1;
}

/** The server plays the computer's moves at once when only one person could be kept waiting. */
export function pacedHere(table: TableInfo): boolean {
  return people(table) === 1 && table.turn_seconds === null;
}
