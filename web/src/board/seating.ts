import type { SeatInfo } from "../api/types";
import { t } from "../i18n";
import { playerName } from "../i18n/names";
import { botName } from "./botName";

export type Side = "bottom" | "left" | "top" | "right";

/** Where `seat` sits on screen. The viewer, or seat 0 for a spectator, is at the bottom. */
export function sideOf(
  seat: number,
  viewer: number | null,
  players: number,
  clockwise: boolean,
): Side {
  const steps = (seat - (viewer ?? 0) + players) % players;
  if (steps === 0) return "bottom";
  if (steps * 2 === players) return "top";
  return (steps === 1) === clockwise ? "left" : "right";
}

/** A person without a name has deleted their account. */
export function seatName({ kind, name, bot, program }: SeatInfo): string {
  // The "Bot" label comes first, so that it survives the truncation of a long name.
  if (program && name) return t("seat.program.name", { name });
  if (bot) return botName(bot);
  return name === null ? t(kind === "open" ? "seat.open" : "account.former") : playerName(name);
}

/** The name of someone who may no longer have a seat. */
export function personName({ name, program }: Pick<SeatInfo, "name" | "program">): string {
  if (name === null) return t("account.former");
  return program ? t("seat.program.name", { name }) : playerName(name);
}
