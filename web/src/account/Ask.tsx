import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button, Dialog, Notice, useAttempt } from "../ui";

interface AskProps {
  title: string;
  verb: string;
  /** For what destroys something. */
  grave?: boolean;
  action: () => Promise<void>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks once before something that cannot be undone, and stays to say if it failed. */
export function Ask({ title, verb, grave, action, onClose, children }: AskProps) {
  const { busy, failure, run } = useAttempt();
  const footer = (
    <>
      {failure && <Notice>{failure}</Notice>}
      <Button onClick={onClose}>{t("common.cancel")}</Button>
      <Button
        variant="primary"
        class={grave ? "button-grave" : ""}
        aria-busy={busy}
        // The rest of the double click that opened the question is no answer to it.
        onClick={(click) => click.detail < 2 && run(action)}
      >
        {verb}
      </Button>
    </>
  );
  return <Dialog {...{ title, footer, onClose }}>{children}</Dialog>;
}
