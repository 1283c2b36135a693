import { useState } from "preact/hooks";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import {
  Button,
  ConfirmDialog,
  CopyButton,
  CopyField,
  Dialog,
  ignoreDoubleClick,
  Notice,
  useAction,
  useCopy,
} from "../ui";
import { type AccountProps, AccountSection } from "./AccountSection";
import { makeRecoveryCode } from "./api";

export function Recovery({ account: { recovery }, reload }: AccountProps) {
  const { busy, failure, run } = useAction();
  const [confirming, setConfirming] = useState(false);
  const [code, setCode] = useState<string>();
  async function make() {
    setCode(await makeRecoveryCode());
    setConfirming(false);
    reload();
  }
  return (
    <AccountSection icon="shield" title={t("recovery.title")}>
      <p>{recovery ? t("recovery.made", { day: formatDate(recovery) }) : t("recovery.none")}</p>
      {failure && <Notice>{failure}</Notice>}
      <div class="account-buttons">
        <Button aria-busy={busy} onClick={() => (recovery ? setConfirming(true) : run(make))}>
          {t(recovery ? "recovery.replace" : "recovery.make")}
        </Button>
        <a class="button button-quiet" href="/sign-in">
          {t("recovery.use")}
        </a>
      </div>
      {confirming && (
        <ConfirmDialog
          title={t("recovery.title")}
          confirmLabel={t("recovery.replace")}
          onConfirm={make}
          onClose={() => setConfirming(false)}
        >
          <p>{t("recovery.replace.text")}</p>
        </ConfirmDialog>
      )}
      {code && <RecoveryCodeDialog code={code} onClose={() => setCode(undefined)} />}
    </AccountSection>
  );
}

export function RecoveryCodeDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const copy = useCopy(code);
  const done = (
    <Button variant="primary" onClick={ignoreDoubleClick(onClose)}>
      {t("recovery.saved")}
    </Button>
  );
  return (
    <Dialog title={t("recovery.title")} footer={done} onClose={onClose}>
      <p>{t("recovery.text")}</p>
      <CopyField class="recovery-code" copy={copy} label={t("recovery.title")} />
      <CopyButton copy={copy} label={t("account.copy")} />
    </Dialog>
  );
}
