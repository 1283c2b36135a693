/** Asks the open pages, whose `lib/serviceWorker.ts` answers. */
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

export async function anyTabPlaying(): Promise<boolean> {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = all.filter(({ url }) => url.startsWith(self.registration.scope));
  return (await Promise.all(tabs.map(isPlaying))).includes(true);
}
