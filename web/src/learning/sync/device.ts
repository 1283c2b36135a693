/** What this browser holds: a copy of its guest's results, and those that the club has yet to get. */
import type { OwnPuzzle } from "../../api/types";
import { fields, load, save } from "../../lib/storage";
import { createStore } from "../../lib/store";
import { merge, type Result, validResults } from "./results";

/** The owner of what was done with no guest. The next guest on this browser takes it over. */
export const NOBODY = "";

export interface Device {
  owner: string;
  results: Result[];
  ownPuzzles: OwnPuzzle[];
  /** By owner, so that a guest's results wait for that guest while another is signed in. */
  unsent: Partial<Record<string, Result[]>>;
}

/** Set while the browser's storage is blocked or full. */
let unsaved: Device | null = null;

/** Release 1.0.0 kept each game's steps done and puzzles solved, with no times. */
function releasedResults(): Result[] {
  const steps = Object.entries(load("lessons")).map(([game, value]) => {
    return { game, kind: "lesson", item: "", at: 0, value };
  });
  const solved = Object.entries(load("puzzles")).flatMap(([game, numbers]) =>
    (Array.isArray(numbers) ? numbers : []).map((number) => {
      return { game, kind: "puzzle", item: String(number), at: 0, value: 1 };
    }),
  );
  return validResults([...steps, ...solved]);
}

/** It reads storage each time, since another tab may have written. */
export function readDevice(): Device {
  if (unsaved) return unsaved;
  const stored = load("learning");
  const unsent = Object.fromEntries(
    Object.entries(fields(stored.unsent)).map(([owner, results]) => [owner, validResults(results)]),
  );
  const ownPuzzles = Array.isArray(stored.ownPuzzles) ? stored.ownPuzzles : [];
  return {
    owner: typeof stored.owner === "string" ? stored.owner : NOBODY,
    results: validResults(stored.results),
    ownPuzzles: ownPuzzles.filter((each) => fields(fields(each).puzzle).turn),
    unsent: { ...unsent, [NOBODY]: merge(unsent[NOBODY] ?? [], releasedResults()) },
  };
}

function current({ owner, results, ownPuzzles, unsent }: Device) {
  return { results: merge(results, unsent[owner] ?? [], unsent[NOBODY] ?? []), ownPuzzles };
}

/** All that the person at this browser has done, sent or not. */
export const learning = createStore(current(readDevice()));
export type Learning = ReturnType<typeof current>;

export function refresh(): void {
  learning.set(current(readDevice()));
}

/** Returns false if the change will last only until the page is closed. */
export function changeDevice(change: (device: Device) => Partial<Device>): boolean {
  const before = readDevice();
  const after = { ...before, ...change(before) };
  after.unsent = Object.fromEntries(Object.entries(after.unsent).filter(([, all]) => all?.length));
  save("learning", after);
  const isSaved = JSON.stringify(load("learning")) === JSON.stringify(after);
  unsaved = isSaved ? null : after;
  // The release's results are now among the unsent, and must not go to a second guest.
  if (isSaved && releasedResults().length > 0) {
    save("lessons", {});
    save("puzzles", {});
  }
  learning.set(current(after));
  return isSaved;
}
