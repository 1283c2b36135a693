import { fields, load, save } from "../lib/storage";

const MAX_ENTRIES = 30;

/** What this device sent and saw on joining, for the fair-deal check. Field names are stored data. */
export interface Entry {
  entropy: string;
  /** Only duplicate has one. */
  commitment: string | null;
}

function loadAll(): unknown[][] {
  const { entries } = load("tournaments");
  return Array.isArray(entries) ? entries.filter(Array.isArray) : [];
}

export function loadEntry(id: string): Entry | undefined {
  const { entropy, commitment } = fields(loadAll().find(([each]) => each === id)?.[1]);
  if (typeof entropy !== "string") return undefined;
  return { entropy, commitment: typeof commitment === "string" ? commitment : null };
}

/** Keeps a tournament's first entry, since a commitment seen after the entropy proves nothing. */
export function rememberEntry(id: string, entry: Entry): void {
  if (loadEntry(id)) return;
  const others = loadAll().filter(([each]) => each !== id);
  save("tournaments", { entries: [...others, [id, entry]].slice(-MAX_ENTRIES) });
}

export function forgetEntry(id: string): void {
  save("tournaments", { entries: loadAll().filter(([each]) => each !== id) });
}
