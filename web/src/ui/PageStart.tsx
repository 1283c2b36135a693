import { useLayoutEffect, useRef } from "preact/hooks";
import { createStore, useStore } from "../store";

const arrival = createStore({ count: 0, title: "" });

/** Tells of a page that has just taken the screen. */
export function arrive(title: string): void {
  arrival.set({ count: arrival.get().count + 1, title });
}

/**
 * Does for a change of page what the browser does for a load: the focus starts again at the top,
 * on the title, which a screen reader then reads.
 */
export function PageStart() {
  const { count, title } = useStore(arrival);
  const start = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // A page that has placed the focus itself, as a dialog does, keeps it.
    if (document.activeElement === document.body) start.current?.focus({ preventScroll: true });
  }, [count]);
  // The browser has announced the first page itself.
  if (count < 2) return null;
  return (
    <p key={count} ref={start} class="visually-hidden" tabIndex={-1}>
      {title}
    </p>
  );
}
