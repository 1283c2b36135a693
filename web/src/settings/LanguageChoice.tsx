import { useState } from "preact/hooks";
import { LANGUAGES, type LanguageTag, language, TAGS, t } from "../i18n";
import { Choice, Dialog, IconButton } from "../ui";
import { changeLanguage } from "./language";

/** Each language is listed under its own name, for someone who cannot read the current one. */
export function LanguageChoice({ hint }: { hint?: string }) {
  const [loading, setLoading] = useState<LanguageTag | null>(null);
  const [failed, setFailed] = useState(false);
  async function choose(tag: LanguageTag) {
    setLoading(tag);
    const loaded = await changeLanguage(tag);
    setLoading((latest) => (latest === tag ? null : latest));
    setFailed(!loaded);
  }
  return (
    <Choice
      label={t("settings.language")}
      // A toast would be hidden behind the dialog.
      hint={failed ? t("settings.language.failed") : hint}
      options={TAGS}
      text={(tag) => <bdi lang={tag}>{LANGUAGES[tag].name}</bdi>}
      value={loading ?? language.get().tag}
      onChange={choose}
    />
  );
}

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t("settings.language")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings.language")} onClose={() => setOpen(false)}>
          <LanguageChoice hint={t("settings.language.hint")} />
        </Dialog>
      )}
    </>
  );
}
