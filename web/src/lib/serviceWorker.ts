/** The page's side of the service worker, which is in `web/service-worker/`. */
import { isStaticSite, ROOT } from "./site";
import { createStore } from "./store";

/** The first card comes before the rest of the client. */
const FIRST_VISIT_DELAY_MS = 3000;

// Missing on plain HTTP. The development server builds no service worker.
const container = import.meta.env.PROD ? globalThis.navigator?.serviceWorker : undefined;
let registration: ServiceWorkerRegistration | undefined;

/** Whether this page's files come from the cache, so that it works with no network. */
export const isCached = createStore(Boolean(container?.controller));

function verifyCache(): void {
  registration?.active?.postMessage("verify");
}

async function register(): Promise<void> {
  registration = await container?.register(`${ROOT}sw.js${isStaticSite ? "?site" : ""}`);
  // Registering a worker that is already there does not look for a newer one.
  if (registration?.active) await registration.update();
}

/** Installs the service worker, or the newer one that the server has. */
export async function updateServiceWorker(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else await register();
  } catch {
    // There is no network, or the browser blocks storage. The next check tries again.
  }
  activateWaitingRelease();
  const installing = registration?.installing;
  if (installing)
    installing.onstatechange = () => installing.state === "redundant" && verifyCache();
  else if (!registration?.waiting) verifyCache();
}

/** The release asks every tab first, and goes on waiting if one is in a match. */
export function activateWaitingRelease(): void {
  registration?.waiting?.postMessage("activate");
}

export function startServiceWorker(isPlaying: () => boolean, onNewRelease: () => void): void {
  if (!container) return;
  container.addEventListener("message", ({ data, ports }) => {
    if (data === "playing?") ports[0]?.postMessage(isPlaying());
    if (data === "behind") onNewRelease();
  });
  container.startMessages();
  container.addEventListener("controllerchange", () => {
    isCached.set(true);
    onNewRelease();
  });
  setTimeout(updateServiceWorker, isCached.get() ? 0 : FIRST_VISIT_DELAY_MS);
}
