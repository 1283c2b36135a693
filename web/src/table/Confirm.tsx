import type { GameId } from "../games/game";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";

interface ConfirmProps {
  game: GameId;
  title: string;
  text: string;
  verb: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks once before something that cannot be undone. */
export function Confirm({ game, title, text, verb, onConfirm, onClose }: ConfirmProps) {
  function confirm(click: MouseEvent) {
    // The rest of the double click that opened the question is no answer to it.
    if (click.detail > 1) return;
    onClose();
    onConfirm();
  }
  const footer = (
    <>
      <Button onClick={onClose}>{t("common.cancel")}</Button>
      <Button variant="primary" onClick={confirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog {...{ game, title, footer, onClose }}>
      <p>{text}</p>
    </Dialog>
  );
}
