import { useState } from "preact/hooks";
import { request } from "../../api/client";
import { fetchMe } from "../../api/endpoints";
import type { DeviceLink } from "../../api/types";
import { t } from "../../i18n";
import { createStore, useStore } from "../../lib/store";
import { useAsync } from "../../lib/useAsync";
import { Button, CopyButton, CopyField, Dialog, IconButton, LoadStatus, useCopy } from "../../ui";
import { browserLink } from "./detect";
import "./browser-offer.css";

// Not saved, since the next link that opens here has the same problem.
const dismissed = createStore(false);

/** This page's address. For a guest it signs them in on the way. */
async function addressForBrowser(): Promise<{ url: string; signsIn: boolean }> {
  if (!(await fetchMe()).player) return { url: location.href, signsIn: false };
  const link = await request<DeviceLink>("POST", "/api/me/link", {});
  const next = encodeURIComponent(location.pathname + location.hash);
  return { url: `${location.origin}/sign-in${new URL(link.url).hash}&next=${next}`, signsIn: true };
}

/** Offers to go on in the phone's real browser, as the same guest. */
export function BrowserOffer() {
  const [open, setOpen] = useState(false);
  if (useStore(dismissed)) return null;
  return (
    <aside class="browser-offer" aria-label={t("browser.continue")}>
      <p>{t("browser.brief")}</p>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("browser.continue")}
      </Button>
      <IconButton icon="close" label={t("browser.stay")} onClick={() => dismissed.set(true)} />
      {open && <OfferDialog onClose={() => setOpen(false)} />}
    </aside>
  );
}

function OfferDialog({ onClose }: { onClose: () => void }) {
  const { value, error, reload } = useAsync(addressForBrowser);
  const copy = useCopy(value?.url ?? "");
  const direct = value && browserLink(value.url, navigator.userAgent);
  return (
    <Dialog title={t("browser.continue")} onClose={onClose}>
      <p>{t("browser.text")}</p>
      <LoadStatus {...{ value, error, reload }} />
      {direct && (
        <a class="button button-primary" href={direct}>
          {t("browser.open")}
        </a>
      )}
      {value && (
        <>
          <p class="field-hint">
            {t("browser.copy")} {value.signsIn && t("browser.private")}
          </p>
          <CopyField copy={copy} label={t("browser.link")} />
          <CopyButton copy={copy} label={t("invite.copy")} />
        </>
      )}
    </Dialog>
  );
}
