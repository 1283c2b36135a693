import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rich, t } from "../i18n";
import { CopyButton, CopyField, Dialog, IconButton, useCopy } from "../ui";
import "./invitation.css";

interface InviteCardProps {
  invite: { url: string; qr: string; code: string | null };
  title: string;
  /** What a screen reader calls the link, and the code unless the title does. */
  linkLabel: string;
  codeLabel?: string;
  /** Goes with the link when it is shared. */
  message: string;
  children?: ComponentChildren;
}

/** Every way to hand a link to a friend: its QR code, its short code, copying and sharing. */
export function InviteCard({
  invite: { url, qr, code },
  title,
  linkLabel,
  codeLabel,
  message,
  children,
}: InviteCardProps) {
  const copy = useCopy(url);
  const [large, setLarge] = useState(false);
  const shortCode = code && (
    <p class="invitation-code">
      {codeLabel && <span class="visually-hidden">{codeLabel} </span>}
      <b dir="ltr">{`${code.slice(0, 3)} ${code.slice(3)}`}</b>
    </p>
  );
  return (
    <section class="invitation" aria-label={title}>
      <button
        type="button"
        class="invitation-qr"
        aria-label={t("invite.qr.enlarge")}
        onClick={() => setLarge(true)}
      >
        <img src={qr} alt={t("invite.qr")} />
      </button>
      <div class="invitation-ways">
        <h2>{title}</h2>
        {shortCode}
        <div class="invitation-buttons">
          <CopyButton copy={copy} label={t("invite.copy")} />
          {"share" in navigator && (
            <IconButton
              icon="share"
              label={t("invite.share")}
              // Closing the share sheet arrives as a failure, and is none.
              onClick={() => navigator.share({ text: message, url }).catch(() => {})}
            />
          )}
        </div>
      </div>
      <CopyField copy={copy} label={linkLabel} />
      {children}
      {large && (
        <Dialog class="qr-dialog" title={t("invite.qr.title")} onClose={() => setLarge(false)}>
          <img src={qr} alt={t("invite.qr")} />
          {shortCode}
        </Dialog>
      )}
    </section>
  );
}

export function LocalOnly() {
  const command = (
    <code class="command" dir="ltr">
      hayya serve --lan
    </code>
  );
  return <p class="field-hint">{rich("invite.localOnly", { command })}</p>;
}
