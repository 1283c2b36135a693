import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Logo } from "../scenes";
import { LanguageButton } from "../settings/LanguageChoice";
import { SettingsDialog } from "../settings/SettingsDialog";
import { IconButton } from "../ui";
import "./page.css";

/** The header of every page but the table. `children` go beside the settings button. */
export function SiteHeader({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <header class="site-header">
      <a class="site-header-brand" href="/">
        <Logo />
        {t("app.name")}
      </a>
      {children}
      <LanguageButton />
      <IconButton icon="settings" label={t("settings.title")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
