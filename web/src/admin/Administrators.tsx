import { useState } from "preact/hooks";
import type { Administrator, SecretLink } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import { playerName } from "../i18n/names";
import { AccountSection } from "../players/AccountSection";
import { Button, ConfirmDialog, Notice, useAction } from "../ui";
import { dismiss, makeAdminLink } from "./api";
import { type ConsoleProps, LinkDialog } from "./parts";

export function Administrators({ info, reload }: ConsoleProps) {
  const [link, setLink] = useState<SecretLink>();
  const [leaving, setLeaving] = useState<Administrator>();
  const { busy, failure, run } = useAction();
  function closeDialog() {
    setLink(undefined);
    setLeaving(undefined);
    reload();
  }
  return (
    <AccountSection icon="shield" title={t("admin.administrators")}>
      <ul>
        {info.administrators.map((each) => (
          <li key={each.id}>
            <span id={`administrator-${each.id}`}>
              <bdi>{playerName(each.name)}</bdi>
              <small>
                {each.id === info.me
                  ? t("admin.you")
                  : t("admin.since", { day: formatDate(each.since) })}
              </small>
            </span>
            <Button
              variant="quiet"
              aria-describedby={`administrator-${each.id}`}
              onClick={() => setLeaving(each)}
            >
              {t("admin.dismiss")}
            </Button>
          </li>
        ))}
      </ul>
      <p>{t("admin.recovery")}</p>
      {failure && <Notice>{failure}</Notice>}
      <Button aria-busy={busy} onClick={() => run(() => makeAdminLink().then(setLink))}>
        {t("admin.appoint")}
      </Button>
      {link && (
        <LinkDialog title={t("admin.appoint")} link={link} onClose={closeDialog}>
          <p class="field-hint">{t("admin.appoint.warning")}</p>
        </LinkDialog>
      )}
      {leaving && (
        <ConfirmDialog
          danger
          title={playerName(leaving.name)}
          confirmLabel={t("admin.dismiss")}
          onConfirm={() => dismiss(leaving.id).then(closeDialog)}
          onClose={closeDialog}
        >
          <p>{t(info.administrators.length > 1 ? "admin.dismiss.text" : "admin.dismiss.last")}</p>
        </ConfirmDialog>
      )}
    </AccountSection>
  );
}
