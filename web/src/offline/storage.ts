/** The matches on this device, in IndexedDB. One that cannot be stored lasts as long as the page. */
import { clear, createStore, del, get, type UseStore, update, values } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import { randomHex } from "../lib/random";
import { hasUnsavedMatch } from "../lib/release";
import { save } from "../lib/storage";
import { isSavedMatch, type SavedMatch } from "./saved";

/** Some browsers neither open a database nor refuse to. */
const TIMEOUT_MS = 2000;
/** A write to this key of localStorage tells other tabs. Safari 15.0 has no BroadcastChannel. */
const SIGNAL = "localMatches";

const database = createStore("hayya", "matches");
const unsaved = new Map<string, SavedMatch>();
const listeners = new Set<() => void>();

/** Resolves to undefined if storage is full, blocked or silent. */
function attempt<T>(operation: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, TIMEOUT_MS);
    // Blocked storage throws at once.
    (async () => operation(database))()
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

function announce(): void {
  hasUnsavedMatch.set([...unsaved.values()].some(({ uploaded }) => !uploaded));
  save(SIGNAL, { change: randomHex(8) });
  for (const listener of listeners) listener();
}

/** Calls `listener` when any tab may have changed a match. Returns the function that ends this. */
export function onMatchesChanged(listener: () => void): () => void {
  const onStorage = ({ key }: StorageEvent) => key === `hayya.${SIGNAL}` && listener();
  listeners.add(listener);
  addEventListener("storage", onStorage);
  // A frozen tab gets no events.
  addEventListener("focus", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", onStorage);
    removeEventListener("focus", listener);
  };
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

function latest(stored: unknown, inMemory: SavedMatch | undefined): SavedMatch | undefined {
  if (!isSavedMatch(stored)) return inMemory;
  return inMemory && inMemory.revision >= stored.revision ? inMemory : stored;
}

export async function loadMatch(id: string): Promise<SavedMatch | undefined> {
  return latest(await attempt((store) => get(id, store)), unsaved.get(id));
}

/** The latest first. */
export async function loadMatches(): Promise<SavedMatch[]> {
  const found = new Map(unsaved);
  for (const stored of ((await attempt(values)) ?? []).filter(isSavedMatch)) {
    found.set(stored.id, latest(stored, unsaved.get(stored.id)) ?? stored);
  }
  return [...found.values()].sort((one, other) => other.updated - one.updated);
}

/** Resolves to the stored match: this one, or another tab's if that was stored first. */
export async function saveMatch(match: SavedMatch): Promise<SavedMatch> {
  let current = match;
  const stored = await attempt(async (store) => {
    const choose = (old: unknown) => {
      if (isSavedMatch(old) && old.revision >= match.revision) current = old;
      return current;
    };
    await update(match.id, choose, store);
    return true;
  });
  if (stored || current !== match) unsaved.delete(match.id);
  else unsaved.set(match.id, match);
  announce();
  return current;
}

/** For what is noted on a match that nobody is playing. */
export function annotate(
  match: SavedMatch,
  note: Pick<SavedMatch, "uploaded" | "fault">,
): Promise<SavedMatch> {
  return saveMatch({ ...match, ...note, revision: match.revision + 1 });
}

export async function deleteMatch(id: string): Promise<void> {
  unsaved.delete(id);
  await attempt((store) => del(id, store));
  announce();
}

export async function deleteAllMatches(): Promise<void> {
  unsaved.clear();
  await attempt(clear);
  announce();
}

export function useLocalMatches(): SavedMatch[] {
  const [matches, setMatches] = useState<SavedMatch[]>([]);
  useEffect(() => {
    const read = () => void loadMatches().then(setMatches);
    read();
    return onMatchesChanged(read);
  }, []);
  return matches;
}
