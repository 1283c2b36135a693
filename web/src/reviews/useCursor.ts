import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableInfo } from "../api/types";
import { type Cursor, cursorUrl, parseCursor } from "./cursor";

/** Browsers rate-limit `history.replaceState`, and scrubbing would exceed the limit. */
const DEBOUNCE_MS = 200;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The review's cursor, synchronised with the URL and moved by the arrow keys if `keys`. */
export function useCursor(table: TableInfo, moves: number, viewpoint: number, keys: boolean) {
  const [cursor, setCursor] = useState(() =>
    parseCursor(location.search, moves, table.seats.length, viewpoint),
  );
  const [playing, setPlaying] = useState(false);
  const clamp = (move: number) => Math.max(0, Math.min(moves, move));
  const change = (part: Partial<Cursor>) => setCursor((old) => ({ ...old, ...part }));

  function go(move: number) {
    setPlaying(false);
    change({ move: clamp(move), line: [] });
  }

  function step(by: number) {
    setPlaying(false);
    setCursor((old) => {
      if (old.line.length === 0) return { ...old, move: clamp(old.move + by) };
      // A line has no next move, so the keys only take its moves back.
      return by > 0 ? old : { ...old, line: by === -1 ? old.line.slice(0, -1) : [] };
    });
  }

  // A layout effect is cleaned up on unmount, before its timer could rewrite the next page's URL.
  useLayoutEffect(() => {
    const url = cursorUrl(table.id, cursor);
    const timer = setTimeout(() => history.replaceState(null, "", url), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [cursor]);

  useEffect(() => {
    if (!keys) return;
    function onKey(event: KeyboardEvent) {
      const by = STEPS[event.key];
      const taken = event.target instanceof Element && event.target.closest("dialog, input, .card");
      if (!by || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [keys]);

  return { cursor, playing, setPlaying, change, go, step };
}
