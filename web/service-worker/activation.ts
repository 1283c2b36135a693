/** A new release deletes the files of the old one, so it waits until no tab is in a match. */
declare const self: ServiceWorkerGlobalScope;

/** A tab that is frozen, or whose script is broken, must not hold a release back. */
const ANSWER_TIMEOUT_MS = 1500;

function isPlaying(tab: Client): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data === true);
    setTimeout(resolve, ANSWER_TIMEOUT_MS, false);
    tab.postMessage("playing?", [port2]);
  });
}

export async function activateUnlessPlaying(): Promise<void> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = all.filter(({ url }) => url.startsWith(self.registration.scope));
  if (!(await Promise.all(tabs.map(isPlaying))).includes(true)) void self.skipWaiting();
}

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(activateUnlessPlaying());
});
