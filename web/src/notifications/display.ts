/** The device's own notifications. The service worker shares this. */
import type { Vocabulary, Wording } from "./wording";

export interface ShownData {
  id: string;
  path: string;
  /** When the server made it, or null for one that the outbox does not know. */
  created: number | null;
}

interface ShowOptions extends Omit<ShownData, "path"> {
  tag: string;
  silent?: boolean;
}

export async function show(
  registration: ServiceWorkerRegistration,
  { tag: lang }: Vocabulary,
  { title, body, path }: Wording,
  { tag, id, created, silent = false }: ShowOptions,
): Promise<void> {
  const shown = await registration.getNotifications({ tag }).catch(() => []);
  // A push comes twice if the service's answer to the club was lost.
  const quiet = silent || shown.some(({ data }) => data?.id === id);
  const options = {
    body,
    tag,
    lang,
    dir: lang === "ar" ? "rtl" : "ltr",
    icon: "/icons/192.png",
    data: { id, path, created } satisfies ShownData,
    ...(quiet ? { silent: true } : { renotify: true }),
  } as const;
  await registration.showNotification(title, options);
}

export async function closeWhere(
  registration: ServiceWorkerRegistration,
  isStale: (tag: string, data: ShownData) => boolean,
): Promise<void> {
  for (const each of await registration.getNotifications()) {
    if (isStale(each.tag, each.data)) each.close();
  }
}

/** The number on the home-screen icon, where there is one. */
export function setBadge(count: number): void {
  navigator.setAppBadge?.(count).catch(() => {});
}

/** The club's public key, as `PushManager.subscribe` takes it in every browser. */
export function keyBytes(key: string): Uint8Array<ArrayBuffer> {
  const text = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}
