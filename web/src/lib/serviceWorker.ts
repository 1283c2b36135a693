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

/** Installs the service worker, or the newer one that the server has. */
export async function updateServiceWorker(): Promise<void> {
  try {
    if (registration?.active) await registration.update();
    else registration = await container?.register(`${ROOT}sw.js${isStaticSite ? "?site" : ""}`);
    if (!registration?.installing && !registration?.waiting) {
      registration?.active?.postMessage("repair");
    }
  } catch {
    // There is no network, or the browser blocks storage. The next check tries again.
  }
  activateWaitingRelease();
}

/** The release asks every tab first, and goes on waiting if one is in a match. */
export function activateWaitingRelease(): void {
  registration?.waiting?.postMessage("activate");
}

export function startServiceWorker(isPlaying: () => boolean, onActivated: () => void): void {
  if (!container) return;
  container.addEventListener("message", ({ data, ports }) => {
    if (data === "playing?") ports[0]?.postMessage(isPlaying());
  });
  container.startMessages();
  container.addEventListener("controllerchange", () => {
    isCached.set(true);
    onActivated();
  });
  setTimeout(updateServiceWorker, isCached.get() ? 0 : FIRST_VISIT_DELAY_MS);
}
