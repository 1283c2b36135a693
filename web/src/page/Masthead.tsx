import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Link } from "../router";
import { Logo } from "../scenes";
import { LanguageButton } from "../settings/LanguageChoice";
import { SettingsDialog } from "../settings/SettingsDialog";
import { IconButton } from "../ui";
import "./page.css";

/** The top of every page but the table. `children` go beside the settings button. */
export function Masthead({ children }: { children?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <header class="masthead">
      <Link class="masthead-brand" href="/">
        <Logo />
        {t("app.name")}
      </Link>
      {children}
      <LanguageButton />
      <IconButton icon="settings" label={t("settings.title")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </header>
  );
}
