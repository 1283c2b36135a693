/** This device's push subscription. */

import { ApiError } from "../api/client";
import { language } from "../i18n";
import { createQueue } from "../lib/queue";
import { updateServiceWorker } from "../lib/serviceWorker";
import { load, save } from "../lib/storage";
import { createStore } from "../lib/store";
import { deleteSubscription, fetchPushStatus, saveSubscription } from "./api";
import { keyBytes } from "./display";

/** "install" is an iPhone's browser, where only the home-screen app has push. */
export type PushState = "on" | "off" | "denied" | "install" | "insecure" | "unsupported" | "club";

// The service worker first stores the whole client.
const WORKER_TIMEOUT_MS = 30_000;
// Chromium never answers if it cannot reach its push service.
const SUBSCRIBE_TIMEOUT_MS = 20_000;
const NOT_NOW_MS = 30 * 24 * 3600 * 1000;

function remember(changes: { on?: boolean; declined?: number }): void {
  save("push", { ...load("push"), ...changes });
}

function localState(): PushState {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    // An iPad calls itself a Mac.
    const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    return ios && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
  }
  if (Notification.permission === "denied") return "denied";
  return Notification.permission === "granted" && load("push").on === true ? "on" : "off";
}

export const pushState = createStore(localState());
export const offerDeclined = createStore(Date.now() - Number(load("push").declined) < NOT_NOW_MS);

export function declineOffer(): void {
  remember({ declined: Date.now() });
  offerDeclined.set(true);
}

function withTimeout<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new ApiError(0, "push_failed"));
    work.then(resolve, fail);
    setTimeout(fail, ms);
  });
}

/** The service worker, if it is there already. */
export async function activeWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return registration?.active && "getNotifications" in registration ? registration : undefined;
}

function usesKey({ options }: PushSubscription, key: string): boolean {
  const own = options.applicationServerKey;
  return !own || new Uint8Array(own).join() === keyBytes(key).join();
}

/** Makes the browser and the club agree on one subscription, in the page's language. */
async function subscribe(): Promise<void> {
  const { key, endpoint, language: known } = await fetchPushStatus();
  if (key === null) return pushState.set("club");
  if (!(await activeWorker())) void updateServiceWorker();
  const { pushManager } = await withTimeout(WORKER_TIMEOUT_MS, navigator.serviceWorker.ready);
  const old = await withTimeout(SUBSCRIBE_TIMEOUT_MS, pushManager.getSubscription());
  const { tag } = language.get();
  if (old && old.endpoint === endpoint && usesKey(old, key)) {
    if (known !== tag) await saveSubscription(old, tag);
  } else {
    // One that the club does not have may be one that its service has ended.
    await old?.unsubscribe().catch(() => {});
    const options = { userVisibleOnly: true, applicationServerKey: keyBytes(key) };
    await saveSubscription(
      await withTimeout(SUBSCRIBE_TIMEOUT_MS, pushManager.subscribe(options)),
      tag,
    );
  }
  remember({ on: true });
  pushState.set("on");
}

/** Two changes at once would end each other's subscription. */
const enqueue = createQueue();

/** Call it from a tap: Safari asks for permission only then. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) === "granted") return enqueue(subscribe);
  return pushState.set(localState());
}

/** Ends the browser's side. The club's ends with the session, or in `turnOff`. */
export async function forgetSubscription(): Promise<void> {
  remember({ on: false });
  pushState.set(localState());
  const old = await (await activeWorker())?.pushManager?.getSubscription().catch(() => null);
  await old?.unsubscribe().catch(() => {});
}

export function turnOff(): Promise<void> {
  declineOffer();
  return enqueue(async () => {
    await deleteSubscription();
    await forgetSubscription();
  });
}

/** Follows a change of session, language, permission or key. */
export function syncSubscription(): Promise<void> {
  return enqueue(async () => {
    const state = localState();
    if (pushState.get() !== "club") pushState.set(state);
    if (state === "on") {
      await subscribe().catch((error: ApiError) => {
        // The switch must not say "on" for a subscription that could not be made.
        if (error.code !== "offline" && error.status < 500) pushState.set("off");
      });
    } else if (load("push").on === true) {
      await deleteSubscription().then(forgetSubscription, () => {});
    }
  });
}

let enabledCheck: Promise<void> | undefined;

/** Finds out whether the host has turned push off, before it is offered. */
export function checkPushEnabled(): Promise<void> {
  enabledCheck ??= fetchPushStatus().then(
    ({ key }) => (key === null ? pushState.set("club") : undefined),
    () => {
      enabledCheck = undefined;
    },
  );
  return enabledCheck;
}
