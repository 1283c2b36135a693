import { useState } from "preact/hooks";
import { t } from "../i18n";
import { day } from "../i18n/dates";
import { Link } from "../router";
import { Button, CopyButton, CopyField, Dialog, Notice, useAttempt, useCopy } from "../ui";
import { Ask } from "./Ask";
import { makeRecoveryCode } from "./api";
import { Part, type PartProps } from "./Part";

export function Recovery({ account: { recovery }, reload }: PartProps) {
  const { busy, failure, run } = useAttempt();
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState<string>();
  const copy = useCopy(code ?? "");
  const hide = () => setCode(undefined);
  async function make() {
    setCode(await makeRecoveryCode());
    setAsking(false);
    reload();
  }
  const done = (
    <Button variant="primary" onClick={(click) => click.detail < 2 && hide()}>
      {t("recovery.saved")}
    </Button>
  );
  return (
    <Part icon="shield" title={t("recovery.title")}>
      <p>{recovery ? t("recovery.made", { day: day(recovery) }) : t("recovery.none")}</p>
      {failure && <Notice>{failure}</Notice>}
      <div class="account-buttons">
        <Button aria-busy={busy} onClick={() => (recovery ? setAsking(true) : run(make))}>
          {t(recovery ? "recovery.replace" : "recovery.make")}
        </Button>
        <Link class="button button-quiet" href="/sign-in">
          {t("recovery.use")}
        </Link>
      </div>
      {asking && (
        <Ask
          title={t("recovery.title")}
          verb={t("recovery.replace")}
          action={make}
          onClose={() => setAsking(false)}
        >
          <p>{t("recovery.replace.text")}</p>
        </Ask>
      )}
      {code && (
        <Dialog title={t("recovery.title")} footer={done} onClose={hide}>
          <p>{t("recovery.text")}</p>
          <CopyField class="recovery-code" copy={copy} label={t("recovery.title")} />
          <CopyButton copy={copy} label={t("account.copy")} />
        </Dialog>
      )}
    </Part>
  );
}
