import { useState } from "preact/hooks";
import { errorText } from "../api/client";
import { t } from "../i18n";
import { makeRecoveryCode } from "../players/api";
import { RecoveryCodeDialog } from "../players/Recovery";
import { Button, IconButton, toast, useAction } from "../ui";
import { postponeReminder } from "./reminder";
import "../players/account.css";
import "./friends.css";

/** For a guest with something to lose. `onDone` follows a new code, and "Later". */
export function RecoveryReminder({ onDone }: { onDone: () => void }) {
  const [code, setCode] = useState<string>();
  const { busy, run } = useAction();
  const make = () =>
    run(() => makeRecoveryCode().then(setCode, (error) => toast(errorText(error))));
  function postpone() {
    postponeReminder();
    onDone();
  }
  return (
    <div class="friend-card recovery-reminder">
      <p>{t("reminder.text")}</p>
      <Button aria-busy={busy} onClick={make}>
        {t("recovery.make")}
      </Button>
      <IconButton icon="close" label={t("reminder.later")} onClick={postpone} />
      {code && <RecoveryCodeDialog code={code} onClose={onDone} />}
    </div>
  );
}
