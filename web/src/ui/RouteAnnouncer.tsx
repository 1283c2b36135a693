import { useLayoutEffect, useRef } from "preact/hooks";
import { createStore, useStore } from "../lib/store";

const announcement = createStore({ count: 0, title: "" });

/** Announces a newly shown page. */
export function announcePage(title: string): void {
  announcement.set({ count: announcement.get().count + 1, title });
}

/**
 * After client-side navigation, moves the focus to the page's title, as a page load would, so that
 * a screen reader reads it.
 */
export function RouteAnnouncer() {
  const { count, title } = useStore(announcement);
  const start = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // A page that has placed the focus itself, as a dialog does, keeps it.
    if (document.activeElement === document.body) start.current?.focus({ preventScroll: true });
  }, [count]);
  // The browser announces the first page itself.
  if (count < 2) return null;
  return (
    <p key={count} ref={start} class="visually-hidden" tabIndex={-1}>
      {title}
    </p>
  );
}
