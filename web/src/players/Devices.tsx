import { useEffect, useState } from "preact/hooks";
import type { DeviceLink } from "../api/types";
import { t } from "../i18n";
import { formatDate } from "../i18n/dates";
import { navigate } from "../lib/navigation";
import { LocalOnlyHint } from "../page/LocalOnlyHint";
import {
  Button,
  ConfirmDialog,
  CopyButton,
  CopyField,
  Dialog,
  Notice,
  toast,
  useAction,
  useCopy,
} from "../ui";
import { type AccountProps, AccountSection } from "./AccountSection";
import { makeLink, signOut, signOutHere, signOutOthers } from "./api";

const POLL_MS = 3000;

export function Devices({ account, reload }: AccountProps) {
  const { busy, failure, run } = useAction();
  const [link, setLink] = useState<DeviceLink>();
  const [leaving, setLeaving] = useState<string>();
  const devices = [...account.devices].sort((a, b) => Number(b.current) - Number(a.current));
  // Signing out the last device without a recovery code would lose the account.
  const canSignInAgain = devices.length > 1 || account.recovery !== null;
  const change = (action: () => Promise<unknown>) =>
    run(async () => {
      await action();
      reload();
    });
  return (
    <AccountSection icon="link" title={t("devices.title")}>
      <ul>
        {devices.map(({ id, label, seen, current }) => (
          <li key={id}>
            <span id={`device-${id}`}>
              <bdi>{label || t("devices.unknown")}</bdi>
              <small>
                {current ? t("devices.this") : t("devices.seen", { day: formatDate(seen) })}
              </small>
            </span>
            {canSignInAgain && (
              <Button
                variant="quiet"
                aria-describedby={`device-${id}`}
                onClick={() => (current ? setLeaving(id) : change(() => signOut(id)))}
              >
                {t("devices.signOut")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {failure && <Notice>{failure}</Notice>}
      <div class="account-buttons" aria-busy={busy}>
        <Button
          variant="primary"
          icon="plus"
          onClick={() => run(async () => setLink(await makeLink()))}
        >
          {t("devices.add")}
        </Button>
        {devices.length > 2 && (
          <Button onClick={() => change(signOutOthers)}>{t("devices.signOutOthers")}</Button>
        )}
      </div>
      {link && <LinkDialog {...{ link, account, reload }} onClose={() => setLink(undefined)} />}
      {leaving && (
        <ConfirmDialog
          title={t("devices.leave")}
          confirmLabel={t("devices.signOut")}
          onConfirm={async () => {
            await signOutHere(leaving);
            navigate("/", { replace: true });
          }}
          onClose={() => setLeaving(undefined)}
        >
          <p>{t("devices.leave.text")}</p>
        </ConfirmDialog>
      )}
    </AccountSection>
  );
}

interface LinkDialogProps extends AccountProps {
  link: DeviceLink;
  onClose: () => void;
}

function LinkDialog({ link, account, reload, onClose }: LinkDialogProps) {
  const [before] = useState({ devices: account.devices, at: Date.now() });
  const copy = useCopy(link.url);
  const arrived = account.devices.some(({ id }) => before.devices.every((old) => old.id !== id));
  useEffect(() => {
    const poll = () => (Date.now() - before.at < link.seconds * 1000 ? reload() : onClose());
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!arrived) return;
    onClose();
    toast(t("devices.added"));
  }, [arrived]);
  return (
    <Dialog class="link-dialog" title={t("devices.add")} onClose={onClose}>
      <img src={link.qr} alt={t("invite.qr")} />
      <p>{t("devices.link.text", { minutes: link.seconds / 60 })}</p>
      <div class="link-copy">
        <CopyField copy={copy} label={t("devices.link")} />
        <CopyButton copy={copy} label={t("invite.copy")} />
      </div>
      <p class="field-hint">{t("devices.link.warning")}</p>
      {link.local_only && <LocalOnlyHint />}
    </Dialog>
  );
}
