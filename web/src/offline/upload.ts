/** Hands finished local matches to the club, which keeps each once however often it is sent. */

import { ApiError, request, requestAsPlayer } from "../api/client";
import { signedIn } from "../api/session";
import type { TableId } from "../api/types";
import { createQueue } from "../lib/queue";
import { onReconnect } from "../lib/reachability";
import { isStaticSite } from "../lib/site";
import type { SavedMatch } from "./saved";
import { annotate, deleteMatch, loadMatches } from "./storage";

/** A guest made on these pages would take the matches from the player who is signing in. */
const SIGNING_IN = /^\/(sign-in|welcome|admin|account|friend)/;
const REFUSED = ["bad_record", "not_finished", "too_large"];

const enqueue = createQueue();
let retry: ReturnType<typeof setTimeout> | undefined;

export function isWaiting({ record, uploaded }: SavedMatch): boolean {
  return Boolean(record) && !uploaded;
}

async function upload(match: SavedMatch): Promise<void> {
  const send = SIGNING_IN.test(location.pathname) ? request : requestAsPlayer;
  try {
    const body = new Blob([match.record ?? ""]);
    const { id } = await send<TableId>("POST", "/api/me/offline-matches", body);
    await annotate(match, { uploaded: id });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "match_removed") return deleteMatch(match.id);
    if (REFUSED.includes(error.code)) return void (await annotate(match, { fault: "refused" }));
    if (error.status === 429 || error.status >= 500) {
      clearTimeout(retry);
      retry = setTimeout(uploadInBackground, 1000 * (Number(error.data.seconds) || 30));
    }
    throw error;
  }
}

async function uploadAll(): Promise<void> {
  for (const match of (await loadMatches()).reverse()) {
    if (isWaiting(match) && match.fault !== "refused") await upload(match);
  }
}

/** Rejects with the first `ApiError` that leaves a match waiting. */
export function uploadFinished(): Promise<void> {
  // Two tabs at once could each make a guest. Safari has no locks before 15.4.
  const locked = async () => navigator.locks?.request("hayya.upload", uploadAll) ?? uploadAll();
  return enqueue(locked);
}

/** The history shows what is still waiting, and why. */
export function uploadInBackground(): void {
  if (!isStaticSite) uploadFinished().catch(() => {});
}

/** Call it once. */
export function watchForUploads(): void {
  uploadInBackground();
  onReconnect(uploadInBackground);
  let wasSignedIn = false;
  signedIn.subscribe(() => {
    if (signedIn.get() && !wasSignedIn) uploadInBackground();
    wasSignedIn = signedIn.get();
  });
}
