import type { ComponentChildren } from "preact";
import type { GameId } from "../api/games";
import { t } from "../i18n";
import { Button, ignoreDoubleClick } from "./Button";
import { Dialog } from "./Dialog";
import { Notice } from "./Notice";
import { useAction } from "./useAction";

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  /** Styles the confirm button as destructive. */
  danger?: boolean;
  game?: GameId;
  /** Must close the dialog itself. If it rejects, the dialog shows the error. */
  onConfirm: () => void | Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks for confirmation of an action that cannot be undone. */
export function ConfirmDialog({ confirmLabel, danger, onConfirm, ...dialog }: ConfirmDialogProps) {
  const { busy, failure, run } = useAction();
  const footer = (
    <>
      {failure && <Notice>{failure}</Notice>}
      <Button onClick={dialog.onClose}>{t("common.cancel")}</Button>
      <Button
        variant="primary"
        class={danger ? "button-danger" : ""}
        aria-busy={busy}
        onClick={ignoreDoubleClick(() => run(async () => onConfirm()))}
      >
        {confirmLabel}
      </Button>
    </>
  );
  return <Dialog {...dialog} footer={footer} />;
}
