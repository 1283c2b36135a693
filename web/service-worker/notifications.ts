/** Shows pushes. Every push must show something, or the browser may end the subscription. */
import type { PushPayload, PushStatus } from "../src/api/types";
import { closeWhere, keyBytes, setBadge, show } from "../src/notifications/display";
import { message, type Vocabulary, wording } from "../src/notifications/wording";

declare const self: ServiceWorkerGlobalScope;

const CATALOGUES = import.meta.glob<Record<string, string>>(
  "../src/i18n/locales/*/notifications.json",
  { eager: true, import: "default" },
);

function vocabularyOf(language: string): Vocabulary {
  const messages = CATALOGUES[`../src/i18n/locales/${language}/notifications.json`];
  return messages ? { tag: language, messages } : vocabularyOf("en");
}

function showPlain(language: string, key: "test" | "unknown"): Promise<void> {
  const vocabulary = vocabularyOf(language);
  const words = { title: message(vocabulary, key), body: "", path: "/" };
  const options = { tag: key, id: String(Date.now()), created: null };
  return show(self.registration, vocabulary, words, options);
}

async function receive(payload: PushPayload): Promise<void> {
  const { notification, withdrawn, standing, at, language } = payload;
  if (!notification) return showPlain(language, "test");
  const vocabulary = vocabularyOf(language);
  const words = wording(vocabulary, notification, withdrawn);
  await show(self.registration, vocabulary, words, { ...notification, silent: withdrawn });
  setBadge(standing.length);
  // Pushes may arrive out of order, so this one says nothing of later notifications.
  await closeWhere(
    self.registration,
    (tag, { created }) =>
      tag !== notification.tag && !standing.includes(tag) && (created ?? at) < at,
  ).catch(() => {});
}

self.addEventListener("push", (event) => {
  const shown = Promise.resolve().then(() => receive(event.data?.json()));
  event.waitUntil(shown.catch(() => showPlain(navigator.language.slice(0, 2), "unknown")));
});

/** It takes over no tab that is at another table, or that holds a score pad. */
async function open(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: "window" });
  const pathOf = (tab: Client) => new URL(tab.url).pathname;
  const there = tabs.find((tab) => pathOf(tab) === path);
  const idle = tabs.find((tab) => !/^\/(t|pad)\b/.test(pathOf(tab)));
  if (there) return there.focus();
  if (idle) return Promise.allSettled([idle.focus(), idle.navigate(path)]);
  return self.clients.openWindow(path);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data?.path ?? "/"));
});

/** If this fails, the page subscribes again when it is next opened. */
async function subscribeAgain(): Promise<void> {
  const status: PushStatus = await (await fetch("/api/me/push")).json();
  if (!status.key) return;
  const options = { userVisibleOnly: true, applicationServerKey: keyBytes(status.key) };
  const { endpoint, keys } = (await self.registration.pushManager.subscribe(options)).toJSON();
  const language = status.language ?? vocabularyOf(navigator.language.slice(0, 2)).tag;
  await fetch("/api/me/push", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint, keys, language }),
  });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));
