/** Whether the club answers. `api/client.ts` reports what became of each request. */
import { isStaticSite } from "./site";
import { createStore } from "./store";

const PROBE_TIMEOUT_MS = 2500;
const PROBE_INTERVAL_MS = 5000;

/** True from a request that got no answer until the next answer. Always true on a static site. */
export const clubUnreachable = createStore(isStaticSite);

const reconnections = createStore(0);
let answers = 0;
let probing = false;
let retry: ReturnType<typeof setTimeout> | undefined;

export function reportAnswer(): void {
  answers++;
  if (clubUnreachable.get()) clubUnreachable.set(false);
}

export function reportNoAnswer(): void {
  if (!clubUnreachable.get()) clubUnreachable.set(true);
  retry ??= setTimeout(probeAgain, PROBE_INTERVAL_MS);
}

function probeAgain(): void {
  if (document.hidden) retry = setTimeout(probeAgain, PROBE_INTERVAL_MS);
  else void probe();
}

/** Tells a slow request from a network that hangs, with a request that the club answers at once. */
export async function probe(): Promise<void> {
  if (probing) return;
  probing = true;
  const before = answers;
  // The request goes on after this, so that a very slow network counts as reachable in the end.
  const timer = setTimeout(() => answers === before && clubUnreachable.set(true), PROBE_TIMEOUT_MS);
  const abort = new AbortController();
  const limit = setTimeout(() => abort.abort(), 4 * PROBE_TIMEOUT_MS);
  const answered = await fetch("/api/club", { signal: abort.signal })
    .then((response) => response.json())
    .then(Boolean, () => false);
  const wasLost = retry !== undefined;
  for (const each of [timer, limit, retry]) clearTimeout(each);
  retry = undefined;
  probing = false;
  if (!answered) return reportNoAnswer();
  reportAnswer();
  if (wasLost) reconnections.set(reconnections.get() + 1);
}

globalThis.addEventListener?.("online", () => clubUnreachable.get() && !isStaticSite && probe());

/** Calls `listener` when the device or the club is back. Returns the function that ends this. */
export function onReconnect(listener: () => void): () => void {
  const unsubscribe = reconnections.subscribe(listener);
  addEventListener("online", listener);
  return () => {
    unsubscribe();
    removeEventListener("online", listener);
  };
}
