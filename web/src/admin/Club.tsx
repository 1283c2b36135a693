import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../api/endpoints";
import type { SecretLink } from "../api/types";
import { t } from "../i18n";
import { formatDateTime } from "../i18n/dates";
import { AccountSection } from "../players/AccountSection";
import { Button, Notice, Stepper, Toggle, toast, useAction } from "../ui";
import { changeClub, invite, revoke } from "./api";
import { type ConsoleProps, LinkDialog, TextForm } from "./parts";

export function ClubName({ info, reload }: ConsoleProps) {
  const [draft, setDraft] = useState<string>();
  const name = draft ?? info.name ?? "";
  const { busy, failure, run } = useAction();
  async function save() {
    await changeClub({ name });
    toast(t("admin.saved"));
    reload();
  }
  return (
    <AccountSection icon="home" title={t("admin.name")}>
      <TextForm
        label={t("admin.name.label")}
        value={name}
        maxLength={MAX_NAME_LENGTH}
        onChange={setDraft}
        onSubmit={() => run(save)}
      >
        <Button type="submit" aria-busy={busy}>
          {t("common.save")}
        </Button>
      </TextForm>
      {failure && <Notice>{failure}</Notice>}
    </AccountSection>
  );
}

export function Door({ info, reload }: ConsoleProps) {
  const [uses, setUses] = useState(1);
  const [days, setDays] = useState(7);
  const [link, setLink] = useState<SecretLink>();
  const { busy, failure, run } = useAction();
  const change = (action: () => Promise<unknown>) => run(() => action().finally(reload));
  return (
    <AccountSection icon="link" title={t("admin.invitations")}>
      <Toggle
        label={t("admin.door")}
        hint={t("admin.door.hint")}
        checked={info.invitation_only}
        onChange={(invitation_only) => change(() => changeClub({ invitation_only }))}
      />
      <Stepper label={t("admin.uses")} min={1} max={1000} value={uses} onChange={setUses} />
      <Stepper label={t("admin.days")} min={1} max={365} value={days} onChange={setDays} />
      <Button
        variant="primary"
        aria-busy={busy}
        onClick={() => change(() => invite({ uses, days }).then(setLink))}
      >
        {t("admin.invite")}
      </Button>
      {failure && <Notice>{failure}</Notice>}
      <ul>
        {info.invitations.map(({ id, used, uses, expires }) => (
          <li key={id}>
            <span id={`invitation-${id}`}>
              {t("admin.used", { used, uses })}
              <small>
                <code>{id}</code> · {t("admin.until", { time: formatDateTime(expires) })}
              </small>
            </span>
            <Button
              variant="quiet"
              aria-describedby={`invitation-${id}`}
              onClick={() => change(() => revoke(id))}
            >
              {t("admin.revoke")}
            </Button>
          </li>
        ))}
      </ul>
      {link && (
        <LinkDialog title={t("admin.invitation")} link={link} onClose={() => setLink(undefined)}>
          {!info.invitation_only && <p class="field-hint">{t("admin.door.open")}</p>}
        </LinkDialog>
      )}
    </AccountSection>
  );
}
