/** Serves one whole release of the client from the cache. No other request is touched. */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { activateUnlessPlaying } from "./activation";

declare const self: ServiceWorkerGlobalScope;

const FILES = self.__WB_MANIFEST as PrecacheEntry[];
const ROOT = new URL(self.registration.scope).pathname;
// Several static sites may share an origin.
const CACHE = `hayya ${ROOT}`;

/** The server answers these itself. It also corrects a link that a chat app has damaged. */
const SERVER_PATHS = [
  /^\/(api|assets|healthz)\b/,
  /^[^?]*[^\w/?-]/,
  /^\/(t|review|tournaments)\/[0-9a-f]{24}[^/?]/i,
  /^\/profile\/[0-9a-f]{20}[^/?]/i,
  /^\/(join|partner)\/[0-9a-z]{6}[^/?]/i,
];

/** False for an error, a network's login page, and the page of another release. */
async function belongsToRelease(url: string, response: Response): Promise<boolean> {
  if (response.status !== 200) return false;
  if (!new URL(url).pathname.endsWith("/index.html")) {
    return !response.headers.get("content-type")?.includes("text/html");
  }
  const html = await response.clone().text();
  const assets = html.match(/assets\/[^"]+/g) ?? [];
  const known = assets.every((asset) => FILES.some(({ url }) => url === asset));
  return known && assets.length > 0 && html.includes('id="app"');
}

const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await belongsToRelease(request.url, response)) ? response : null,
    },
  ],
});
precache.addToCacheList(FILES);
// The page varies by Accept-Language, so a browser that sends the header would miss the cache.
precache.strategy.matchOptions = { ignoreVary: true };

/** If any file fails, so does the installation, and the release before it stays whole. */
async function install(event: ExtendableEvent): Promise<void> {
  try {
    await precache.install(event);
  } catch (error) {
    // With no room for two releases, the old one would otherwise be served for ever.
    if (error instanceof Error && error.name === "QuotaExceededError") {
      await caches.delete(CACHE);
    }
    throw error;
  }
  await activateUnlessPlaying();
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

/** Fetches again whatever has gone from the cache since the installation. */
async function repair(): Promise<void> {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (stored.has(key)) continue;
    const response = await fetch(url);
    if (!(await belongsToRelease(url, response))) return;
    // A navigation cannot be answered with a response that was redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

self.addEventListener("message", (event) => {
  if (event.data === "repair") event.waitUntil(repair().catch(() => {}));
});

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A static site has one page, which the route above serves. Other pages may share its folder.
if (!new URLSearchParams(self.location.search).has("site")) {
  const page = precache.createHandlerBoundToURL("index.html");
  registerRoute(new NavigationRoute(page, { denylist: SERVER_PATHS }));
}
