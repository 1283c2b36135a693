/** What the console's sections share. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { ConsoleInfo, SecretLink } from "../api/types";
import { t } from "../i18n";
import { formatDateTime } from "../i18n/dates";
import { LocalOnlyHint } from "../page/LocalOnlyHint";
import { CopyButton, CopyField, Dialog, useCopy } from "../ui";

export interface ConsoleProps {
  info: ConsoleInfo;
  reload: () => void;
}

interface TextFormProps {
  label: string;
  value: string;
  maxLength?: number;
  onChange: (value: string) => void;
  onSubmit: () => void;
  /** The button that submits it. */
  children: ComponentChildren;
}

export function TextForm({ label, value, maxLength, onChange, onSubmit, children }: TextFormProps) {
  const id = useId();
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class="admin-form" onSubmit={submit}>
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="text-input"
        dir="auto"
        autocomplete="off"
        maxLength={maxLength}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {children}
    </form>
  );
}

interface LinkDialogProps {
  title: string;
  link: SecretLink;
  onClose: () => void;
  children?: ComponentChildren;
}

export function LinkDialog({ title, link, onClose, children }: LinkDialogProps) {
  const copy = useCopy(link.url);
  return (
    <Dialog class="link-dialog" title={title} onClose={onClose}>
      <img src={link.qr} alt={t("invite.qr")} />
      <div class="link-copy">
        <CopyField copy={copy} label={title} />
        <CopyButton copy={copy} label={t("invite.copy")} />
      </div>
      <p>{t("admin.link.until", { time: formatDateTime(link.expires) })}</p>
      {children}
      {link.local_only && <LocalOnlyHint />}
    </Dialog>
  );
}
