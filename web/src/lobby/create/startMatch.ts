import { ApiError, unlessUnreachable } from "../../api/client";
import { fetchClub } from "../../api/endpoints";
import type { ClubInfo } from "../../api/types";
import { createTable } from "../../fair";
import type { Game } from "../../games/game";
import { t } from "../../i18n";
import { clubUnreachable } from "../../lib/reachability";
import { isCached } from "../../lib/serviceWorker";
import { isStaticSite } from "../../lib/site";
import { startLocalMatch } from "../../offline/start";
import { toast } from "../../ui";
import { localSetup, type Setup, tableAgainstComputer } from "./setup";

/**
 * Starts a match against the computer, and resolves to its page. It is a local match if the club
 * cannot be reached. `club` is fetched if it has not arrived yet.
 */
export async function startMatch(game: Game, setup: Setup, club?: ClubInfo): Promise<string> {
  const abort = new AbortController();
  async function atClub() {
    const table = tableAgainstComputer(game, setup, club ?? (await fetchClub()));
    return `/t/${(await createTable(table, undefined, abort.signal)).id}`;
  }

  if (isStaticSite || (isCached.get() && setup.local)) {
    return startLocalMatch(localSetup(game, setup));
  }
  if (!isCached.get()) return atClub();
  try {
    if (!clubUnreachable.get()) return await unlessUnreachable(atClub());
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "offline")) throw error;
    abort.abort();
  }
  toast(t("offline.started"));
  return startLocalMatch(localSetup(game, setup));
}
