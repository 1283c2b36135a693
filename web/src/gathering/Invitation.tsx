import { useEffect, useRef, useState } from "preact/hooks";
import { errorText } from "../api/client";
import { fetchInvite } from "../api/club";
import type { TableInfo } from "../api/types";
import type { Game } from "../games/game";
import { rich, t } from "../i18n";
import { Button, Dialog, IconButton, Notice } from "../ui";
import { useLoaded } from "../useLoaded";
import "./invitation.css";

const COPIED_MS = 2500;
const RENEW_MS = 60_000;

export async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, but may still copy a selection.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** The table's link, its QR code and, while it waits, its short code. */
export function Invitation({ table, game }: { table: TableInfo; game: Game }) {
  const { value: invite, error, reload } = useLoaded(() => fetchInvite(table.id));
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const [large, setLarge] = useState(false);

  // A code expires, and asking again brings the next. A sleeping phone would miss a single timer.
  useEffect(() => {
    if (!invite?.code) return;
    const timer = setInterval(reload, RENEW_MS);
    return () => clearInterval(timer);
  }, [invite?.code]);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  if (!invite && error !== undefined) return <Notice onRetry={reload}>{errorText(error)}</Notice>;
  if (!invite) return <div class="invitation" aria-busy="true" />;
  const { url, qr, code } = invite;
  const title = t(table.status === "waiting" ? "invite.title" : "invite.watch");
  const text = t("invite.message", { game: t(`game.${game.id}`) });
  const shortCode = code && (
    <p class="invitation-code">
      <span class="visually-hidden">{t("invite.code")} </span>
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
          <Button
            icon={copied ? "check" : "link"}
            aria-live="polite"
            onClick={async () => field.current && setCopied(await copy(field.current))}
          >
            {t(copied ? "invite.copied" : "invite.copy")}
          </Button>
          {"share" in navigator && (
            <IconButton
              icon="share"
              label={t("invite.share")}
              // Closing the share sheet arrives as a failure, and is none.
              onClick={() => navigator.share({ text, url }).catch(() => {})}
            />
          )}
        </div>
      </div>
      <input
        ref={field}
        class="text-input"
        dir="ltr"
        readOnly
        aria-label={t("invite.link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      {copied === false && (
        <p class="field-hint" role="alert">
          {t("invite.copyByHand")}
        </p>
      )}
      {invite.local_only && (
        <p class="field-hint">
          {rich("invite.localOnly", { command: <code dir="ltr">hayya serve --lan</code> })}
        </p>
      )}
      {large && (
        <Dialog class="qr-dialog" title={t("invite.qr.title")} onClose={() => setLarge(false)}>
          <img src={qr} alt={t("invite.qr")} />
          {shortCode}
        </Dialog>
      )}
    </section>
  );
}
