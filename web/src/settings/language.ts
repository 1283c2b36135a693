import { type LanguageTag, language, loadLanguage, matchLanguage, t } from "../i18n";
import { load, save } from "../lib/storage";
import { toast } from "../ui";

let wanted: LanguageTag | undefined;

/** Resolves to false if the language could not be fetched, in which case English is used. */
async function show(tag: LanguageTag): Promise<boolean> {
  wanted = tag;
  const loaded = await loadLanguage(tag).catch(() => null);
  // A slow download must not override a later choice.
  if (wanted !== tag) return true;
  language.set(loaded ?? (await loadLanguage("en")));
  if (!loaded) toast(t("settings.language.failed"));
  return loaded !== null;
}

/** Resolves once the saved language, or else the browser's, has loaded. */
export function syncLanguage(): Promise<boolean> {
  language.subscribe(() => {
    document.documentElement.lang = language.get().tag;
    document.documentElement.dir = language.get().dir;
  });
  return show(matchLanguage([String(load("language").tag), ...navigator.languages]));
}

export function changeLanguage(tag: LanguageTag): Promise<boolean> {
  save("language", { tag });
  return show(tag);
}
