import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clubName } from "../api/club";
import { refreshClubName } from "../api/endpoints";
import { t } from "../i18n";
import { isStaticSite } from "../lib/site";
import { useStore } from "../lib/store";
import { Logo } from "../scenes";
import { LanguageButton } from "../settings/LanguageChoice";
import { SettingsDialog } from "../settings/SettingsDialog";
import { IconButton } from "../ui";
import { isInApp } from "./chatApp/detect";
import { LazyPart } from "./LazyPart";
import { NotificationSlot } from "./NotificationSlot";
import { SectionNav, SiteNav } from "./SiteNav";
import "./page.css";

const installed = "standalone" in navigator && navigator.standalone === true;
const inApp = !isStaticSite && isInApp(navigator.userAgent, installed);
const browserOffer = () => import("./chatApp/BrowserOffer");

interface SiteHeaderProps {
  /** This page's address in the navigation. Without it there is no navigation. */
  here?: string | undefined;
  /** They go beside the settings button. */
  children?: ComponentChildren;
}

/** The header of every page but the table. */
export function SiteHeader({ here, children }: SiteHeaderProps) {
  const [open, setOpen] = useState(false);
  const name = useStore(clubName);
  // After the page's own effects, which may ask for the club too.
  useEffect(() => void setTimeout(refreshClubName), []);
  return (
    <>
      <header class="site-header">
        <a class="site-header-brand" href="/" data-named={name ? true : undefined}>
          <Logo />
          {name ? <bdi class="club-name">{name}</bdi> : t("app.name")}
        </a>
        {here && <SiteNav here={here} />}
        <NotificationSlot name="bell" />
        {children}
        <LanguageButton />
        <IconButton icon="settings" label={t("settings.title")} onClick={() => setOpen(true)} />
        {open && <SettingsDialog onClose={() => setOpen(false)} />}
      </header>
      {inApp && <LazyPart from={browserOffer}>{({ BrowserOffer }) => <BrowserOffer />}</LazyPart>}
      {here && <SectionNav here={here} />}
    </>
  );
}
