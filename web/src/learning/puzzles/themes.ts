import { hasMessage, t } from "../../i18n";

/** The themes are those of `coach/learning/themes.py`. */
export function themeName(theme: string): string {
  const key = `puzzle.theme.${theme}`;
  return hasMessage(key) ? t(key) : theme;
}
