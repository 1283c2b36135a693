/** The puzzles are static files, written by `training/puzzles`. */
import { ApiError } from "../../api/client";
import type { GameId } from "../../api/games";
import type { Puzzle } from "./lines";

export const GRADES = ["easy", "medium", "hard"] as const;

export interface Entry {
  number: number;
  rating: number;
  grade: (typeof GRADES)[number];
  proven: boolean;
  themes: string[];
}

const PACK_SIZE = 100;
/** The puzzles up to this number are cached for offline use. */
export const STOCK = 400;

const URLS = import.meta.glob<string>("./data/*.json", {
  eager: true,
  query: "?url",
  import: "default",
});
const loaded = new Map<string, unknown>();

async function file<T>(name: string): Promise<T> {
  if (!loaded.has(name)) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), name.startsWith("more") ? 6000 : 20_000);
    try {
      const response = await fetch(URLS[`./data/${name}.json`] ?? "", { signal: abort.signal });
      const contents = await response.json();
      if (!response.ok) throw new Error(response.statusText);
      loaded.set(name, contents);
    } catch {
      throw new ApiError(0, "offline");
    } finally {
      clearTimeout(timer);
    }
  }
  return loaded.get(name) as T;
}

export type IndexRow = [number, Entry["grade"], boolean, string[]];

export function entriesOf(rows: readonly IndexRow[]): Entry[] {
  return rows.map(([rating, grade, proven, themes], at) => {
    return { number: at + 1, rating, grade, proven, themes };
  });
}

export async function loadIndex(game: GameId): Promise<Entry[]> {
  return entriesOf(await file<IndexRow[]>(`catalogue-${game}`));
}

export async function loadPuzzle(game: GameId, number: number): Promise<Puzzle> {
  const pack = String(Math.ceil(number / PACK_SIZE)).padStart(2, "0");
  const puzzles = await file<Puzzle[]>(`${number <= STOCK ? "stock" : "more"}-${game}-${pack}`);
  return puzzles[(number - 1) % PACK_SIZE] as Puzzle;
}
