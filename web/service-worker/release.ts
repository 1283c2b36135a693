/** The files of the release that this worker was built with, and their cache. */
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

const FILES = self.__WB_MANIFEST as PrecacheEntry[];

export const ROOT = new URL(self.registration.scope).pathname;
export const PAGE = `${ROOT}index.html`;
// Several static sites may share an origin.
export const CACHE = `hayya ${ROOT}`;

/** False for an error, a network's login page, and the page of another release. */
export async function belongsToRelease(url: string, response: Response): Promise<boolean> {
  if (response.status !== 200) return false;
  if (new URL(url, self.location.href).pathname !== PAGE) {
    return !response.headers.get("content-type")?.includes("text/html");
  }
  const html = await response.clone().text();
  const assets = [...html.matchAll(/="\.?\/(assets\/[^"]+)"/g)].map(([, asset]) => asset);
  return assets.length > 0 && assets.every((asset) => FILES.some(({ url }) => url === asset));
}

export const precache = new PrecacheController({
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
