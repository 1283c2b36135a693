/** A release is cached whole. It then deletes the one before, so it waits until no tab is in a match. */
import { precache } from "./release";
import { anyTabPlaying } from "./tabs";

declare const self: ServiceWorkerGlobalScope;

async function activateUnlessPlaying(): Promise<void> {
  if (!(await anyTabPlaying())) void self.skipWaiting();
}

/** If any file fails, so does the installation, and the release before it stays whole. */
async function install(event: ExtendableEvent): Promise<void> {
  try {
    await precache.install(event);
  } catch (error) {
    const full = error instanceof Error && error.name === "QuotaExceededError";
    if (!full || (await anyTabPlaying())) throw error;
    // There may be room for one release but not for two, so the old one's files go first.
    await precache.activate(event);
    await precache.install(event);
  }
  await activateUnlessPlaying();
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(activateUnlessPlaying());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});
