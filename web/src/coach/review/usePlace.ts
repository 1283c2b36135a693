import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableInfo } from "../../api/types";
import { type Place, placeUrl, readPlace } from "./place";

/** Browsers limit how often the address may change, and scrubbing would pass that. */
const SETTLE_MS = 200;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

/** The review's place, kept in the address and moved by the arrow keys. */
export function usePlace(table: TableInfo, moves: number) {
  const [place, setPlace] = useState(() =>
    readPlace(location.search, moves, table.seats.length, table.seat ?? 0),
  );
  const [playing, setPlaying] = useState(false);
  const within = (move: number) => Math.max(0, Math.min(moves, move));
  const change = (part: Partial<Place>) => setPlace((old) => ({ ...old, ...part }));

  function go(move: number) {
    setPlaying(false);
    change({ move: within(move) });
  }

  function step(by: number) {
    setPlaying(false);
    setPlace((old) => ({ ...old, move: within(old.move + by) }));
  }

  // A layout effect ends with the page, before a late timer could rewrite the next one's address.
  useLayoutEffect(() => {
    const url = placeUrl(table.id, place);
    const timer = setTimeout(() => history.replaceState(null, "", url), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [place]);

  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const by = STEPS[event.key];
      const taken = event.target instanceof Element && event.target.closest("dialog, input, .card");
      if (!by || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      step(by);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return { place, playing, setPlaying, change, go, step };
}
