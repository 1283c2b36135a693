import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** When an update moves or removes the focused control, the focus goes back to it or to the hand. */
export function useFocusRestore(root: RefObject<HTMLElement | null>): void {
  const focused = document.activeElement;
  // A closing dialog restores the focus, but possibly to a card that has since been played.
  const inside =
    focused instanceof HTMLElement &&
    (root.current?.contains(focused) || focused.closest("dialog"));
  useLayoutEffect(() => {
    if (!inside || document.activeElement !== document.body) return;
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    const target = focused.isConnected
      ? focused
      : (find(".hand button") ?? find(".actions button"));
    target?.focus({ preventScroll: true });
  });
}
