/** One number for each of the tables that this browser has had open lately. */
import { load, save } from "../lib/storage";

type Key = "seenEvents" | "unreadSheet";

const TABLES = 30;

export function recall(key: Key, table: string): number | undefined {
  const value = load(key)[table];
  return typeof value === "number" ? value : undefined;
}

/** Without a value, the table is forgotten. */
export function remember(key: Key, table: string, value?: number): void {
  const others = Object.entries(load(key)).filter(([id]) => id !== table);
  save(key, { ...Object.fromEntries(others.slice(1 - TABLES)), [table]: value });
}
