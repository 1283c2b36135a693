import { t } from ".";

/** A player's name as it is shown. The server calls an unnamed guest "Guest 1234" for everyone. */
export function playerName(name: string): string {
  // A table adds "(2)" to a name that someone there already has.
  return name.replace(/^Guest(?= \d{4}( \(\d+\))?$)/, t("home.name.guest"));
}
