/** Answers for the page and the release's files. No other request is touched. */
import { PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { belongsToRelease, CACHE, PAGE, precache, ROOT } from "./release";
import { anyTabPlaying } from "./tabs";

declare const self: ServiceWorkerGlobalScope;

/** In the cache while the host has a release that could not be installed. An activation deletes it. */
const BEHIND = `${ROOT}behind`;
const NETWORK_TIMEOUT_MS = 2000;
// A static site has one page, and other pages may share its folder.
const IS_STATIC_SITE = new URLSearchParams(self.location.search).has("site");

/** The server answers these itself. It also corrects a link that a chat app has damaged. */
const SERVER_PATHS = [
  /^\/(api|assets|healthz)\b/,
  /[^\w/-]/,
  /^\/(t|review|tournaments)\/[0-9a-f]{24}[^/]/i,
  /^\/profile\/[0-9a-f]{20}[^/]/i,
  /^\/(join|partner)\/[0-9a-z]{6}[^/]/i,
];

function isPage({ request, url }: { request: Request; url: URL }): boolean {
  if (url.origin !== self.location.origin) return false;
  if (url.pathname === ROOT || url.pathname === PAGE) return true;
  if (IS_STATIC_SITE || request.mode !== "navigate") return false;
  return !SERVER_PATHS.some((path) => path.test(url.pathname));
}

function fetchBriefly(request: Request): Promise<Response | undefined> {
  return new Promise((resolve) => {
    setTimeout(resolve, NETWORK_TIMEOUT_MS);
    fetch(request).then(
      (response) => resolve(response.status < 500 ? response : undefined),
      () => resolve(undefined),
    );
  });
}

const cachedPage = precache.createHandlerBoundToURL(PAGE);

registerRoute(isPage, async (options) => {
  const behind = await caches.match(BEHIND, { cacheName: CACHE }).catch(() => undefined);
  return (behind && (await fetchBriefly(options.request))) || cachedPage(options);
});
registerRoute(new PrecacheRoute(precache));

/** Fetches again whatever has gone from the cache since the installation. */
async function repair(cache: Cache): Promise<void> {
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  for (const [url, key] of precache.getURLsToCacheKeys()) {
    if (stored.has(key)) continue;
    const response = await fetch(url);
    if (!(await belongsToRelease(url, response))) return;
    // A navigation cannot be answered with a response that was redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

/** For when no newer worker is on its way. The host may have gone back to a release with none. */
async function verify(tab: ExtendableMessageEvent["source"]): Promise<void> {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const cache = await caches.open(CACHE);
  if (await belongsToRelease(PAGE, response)) {
    await cache.delete(BEHIND);
    await repair(cache);
  } else if ([200, 404].includes(response.status) && !(await anyTabPlaying())) {
    await cache.put(BEHIND, new Response());
    tab?.postMessage("behind");
  }
}

self.addEventListener("message", (event) => {
  // With no network there is nothing to compare with.
  if (event.data === "verify") event.waitUntil(verify(event.source).catch(() => {}));
});
