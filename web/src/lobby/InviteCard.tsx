import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t, withLanguage } from "../i18n";
import { CopyButton, CopyField, Dialog, IconButton, useCopy } from "../ui";
import "./invitation.css";

interface InviteCardProps {
  invite: { url: string; qr: string; code: string | null };
  title: string;
  /** Accessible names. Without `codeLabel`, the title names the code. */
  linkLabel: string;
  codeLabel?: string;
  /** The text that is shared with the link. */
  message: string;
  children?: ComponentChildren;
}

/** An invitation link with its QR code, its short code, and buttons to copy and share it. */
export function InviteCard({
  invite: { url: plainUrl, qr, code },
  title,
  linkLabel,
  codeLabel,
  message,
  children,
}: InviteCardProps) {
  const url = withLanguage(plainUrl);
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
      <div class="invitation-options">
        <h2>{title}</h2>
        {shortCode}
        <div class="invitation-buttons">
          <CopyButton copy={copy} label={t("invite.copy")} />
          {"share" in navigator && (
            <IconButton
              icon="share"
              label={t("invite.share")}
              // Cancelling the share sheet rejects the promise, which is not an error.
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
