import { hasMessage, t } from "../i18n";

/** The server supplies the list of bots, so one without a translation is shown by its id. */
export function botName(bot: string): string {
  const key = `bot.${bot}`;
  return hasMessage(key) ? t(key) : bot.charAt(0).toUpperCase() + bot.slice(1);
}

export function botHint(bot: string): string | undefined {
  const key = `bot.${bot}.hint`;
  return hasMessage(key) ? t(key) : undefined;
}
