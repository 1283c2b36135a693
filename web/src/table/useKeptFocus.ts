import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** When an update moves or removes the focused control, the focus goes back to it or to the hand. */
export function useKeptFocus(room: RefObject<HTMLElement | null>): void {
  const focused = document.activeElement;
  // A dialog gives the focus back as it closes, but perhaps to a card that has since been played.
  const inside =
    focused instanceof HTMLElement &&
    (room.current?.contains(focused) || focused.closest("dialog"));
  useLayoutEffect(() => {
    if (!inside || document.activeElement !== document.body) return;
    const find = (selector: string) => room.current?.querySelector<HTMLElement>(selector);
    const heir = focused.isConnected ? focused : (find(".hand button") ?? find(".actions button"));
    heir?.focus({ preventScroll: true });
  });
}
