import type { TableInfo } from "../api/types";

function people(table: TableInfo): number {
  return table.seats.filter(({ kind }) => kind === "person").length;
}

export function hasSeveralPeople(table: TableInfo): boolean {
  return people(table) > 1;
}

/** A host without a seat counts as a participant. */
export function hasChat(table: TableInfo): boolean {
  return people(table) + (table.seats.some(({ host }) => host) ? 0 : 1) > 1;
}

/** With one person and no timer, the server plays bot moves at once and the client adds pauses. */
export function isClientPaced(table: TableInfo): boolean {
  return people(table) === 1 && table.turn_seconds === null;
}
