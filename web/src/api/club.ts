/** What every page shows of the club. */
import { load, save } from "../lib/storage";
import { createStore } from "../lib/store";
import type { SeatInfo } from "./types";

const stored = load("club").name;

/** Null if the host has given it none. It is remembered, so that a page opens with it. */
export const clubName = createStore(typeof stored === "string" ? stored : null);

export function setClubName(name: string | null): void {
  if (name === clubName.get()) return;
  clubName.set(name);
  save("club", { name });
}

/** Whether the navigation offers the console. */
export const isAdministrator = createStore(false);

/** The player's picture is remembered for their seat at a local table. */
export function ownPicture(): SeatInfo["picture"] {
  const { picture } = load("picture");
  return typeof picture === "string" ? (picture as SeatInfo["picture"]) : null;
}

export function setOwnPicture(picture: SeatInfo["picture"]): void {
  if (picture !== ownPicture()) save("picture", { picture });
}
