import { useEffect, useState } from "preact/hooks";
import type { DeviceLink } from "../api/types";
import { LocalOnly } from "../gathering/InviteCard";
import { t } from "../i18n";
import { day } from "../i18n/dates";
import { navigate } from "../router";
import { Button, CopyButton, CopyField, Dialog, Notice, toast, useAttempt, useCopy } from "../ui";
import { Ask } from "./Ask";
import { makeLink, signOut, signOutHere, signOutOthers } from "./api";
import { Part, type PartProps } from "./Part";

const LOOK_MS = 3000;

export function Devices({ account, reload }: PartProps) {
  const { busy, failure, run } = useAttempt();
  const [link, setLink] = useState<DeviceLink>();
  const [leaving, setLeaving] = useState<string>();
  const devices = [...account.devices].sort((a, b) => Number(b.current) - Number(a.current));
  // Signing out the only way back would be deleting in all but name.
  const wayBack = devices.length > 1 || account.recovery !== null;
  const change = (action: () => Promise<unknown>) =>
    run(async () => {
      await action();
      reload();
    });
  return (
    <Part icon="link" title={t("devices.title")}>
      <ul>
        {devices.map(({ id, label, seen, current }) => (
          <li key={id}>
            <span id={`device-${id}`}>
              <bdi>{label || t("devices.unknown")}</bdi>
              <small>{current ? t("devices.this") : t("devices.seen", { day: day(seen) })}</small>
            </span>
            {wayBack && (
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
        <Ask
          title={t("devices.leave")}
          verb={t("devices.signOut")}
          action={async () => {
            await signOutHere(leaving);
            navigate("/", { replace: true });
          }}
          onClose={() => setLeaving(undefined)}
        >
          <p>{t("devices.leave.text")}</p>
        </Ask>
      )}
    </Part>
  );
}

interface LinkDialogProps extends PartProps {
  link: DeviceLink;
  onClose: () => void;
}

function LinkDialog({ link, account, reload, onClose }: LinkDialogProps) {
  const [before] = useState({ devices: account.devices, at: Date.now() });
  const copy = useCopy(link.url);
  const arrived = account.devices.some(({ id }) => before.devices.every((old) => old.id !== id));
  useEffect(() => {
    const look = () => (Date.now() - before.at < link.seconds * 1000 ? reload() : onClose());
    const timer = setInterval(look, LOOK_MS);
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
      {link.local_only && <LocalOnly />}
    </Dialog>
  );
}
