/** When a match against the computer is played on this device, and at which levels. */
import { loadCode } from "../api/client";
import { GAME_IDS } from "../api/games";
import type { ClubInfo } from "../api/types";
import { LEVELS } from "../engine/bots/levels";
import { clubUnreachable } from "../lib/reachability";
import { isCached } from "../lib/serviceWorker";
import { isStaticSite } from "../lib/site";
import { useStore } from "../lib/store";
import type { LocalSetup } from "./saved";

/** What this device offers in a club's place. */
export const DEVICE: ClubInfo = {
  name: null,
  games: [...GAME_IDS],
  bots: [...LEVELS],
  default_bot: "casual",
};

/** Without the cache, the rules cannot be loaded from a club that does not answer. */
export function useCanPlayLocally(): boolean {
  return useStore(isCached) || isStaticSite;
}

/** Whether Play would start a local match now. */
export function usePlaysLocally(chosen: boolean | undefined): boolean {
  const unreachable = useStore(clubUnreachable);
  return useCanPlayLocally() && (unreachable || chosen === true);
}

export const importLocalTable = () => import("./table/transport");

/** Resolves to the new table's page. */
export async function startLocalMatch(setup: LocalSetup): Promise<string> {
  return (await loadCode(importLocalTable)).createLocalTable(setup);
}
