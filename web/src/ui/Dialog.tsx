import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { GameId } from "../api/games";
import { t } from "../i18n";
import { IconButton } from "./Button";

interface DialogProps {
  title: ComponentChildren;
  /** Called for Escape, the close button and a tap outside. */
  onClose: () => void;
  /** Buttons that stay visible while the body scrolls. */
  footer?: ComponentChildren;
  /** Picks a palette; without it, that of the surrounding page. */
  game?: GameId;
  class?: string;
  children: ComponentChildren;
}

/** A modal, open for as long as it is rendered. The browser traps and restores the focus. */
export function Dialog({ title, onClose, footer, game, class: extra = "", children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  // A drag that starts inside and ends on the backdrop also arrives as a click on the backdrop.
  const pressedOutside = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key, and arrives as `cancel`.
    <dialog
      ref={ref}
      class={`dialog ${extra}`}
      data-game={game}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // The parent closes the dialog by no longer rendering it.
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => event.target === ref.current && pressedOutside.current && onClose()}
    >
      <header class="dialog-header">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("common.close")} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
      {footer && <footer class="dialog-footer">{footer}</footer>}
    </dialog>
  );
}
