import { t } from ".";

// A table adds "(2)" to a name that someone there already has.
export const UNNAMED = /^Guest(?= \d{4}( \(\d+\))?$)/;

/** A player's name as it is shown. The server calls an unnamed guest "Guest 1234" for everyone. */
export function playerName(name: string): string {
  return name.replace(UNNAMED, t("home.name.guest"));
}
