/** What waits for the player, and which of it this page announces. */
import { sessionVersion, signedIn } from "../api/session";
import { openStream, type Stream } from "../api/socket";
import type { NotificationInfo, NotificationList } from "../api/types";
import { currentPath } from "../lib/navigation";
import { createStore } from "../lib/store";
import { notificationChanges, statusLines } from "../page/NotificationSlot";
import { LIST, markSeen } from "./api";
import { closeWhere, setBadge } from "./display";
import { activeWorker } from "./push";
import { pathOf } from "./wording";

const ANNOUNCED_MS = 10_000;
// A page that nobody has touched for longer must not keep a push from the player's phone.
const IDLE_MS = 60_000;
const POLL_MS = 20_000;

/** Without what is about the open page, which shows that itself. */
export const waiting = createStore<NotificationInfo[]>([]);
export const announced = createStore<NotificationInfo | null>(null);
/** How many banners are mounted. A page with no banner and no status line announces nothing. */
export const banners = createStore(0);
export const listOpen = createStore(false);

let all: NotificationInfo[] | undefined;
let lastInput = performance.now();
let timer: ReturnType<typeof setTimeout> | undefined;
const reported = new Set<string>();

function isAboutThisPage(item: NotificationInfo): boolean {
  const { previous, tournament } = item;
  const paths = [pathOf(item), `/t/${previous}`, `/tournaments/${tournament}`];
  // A partner's link opens its tournament's page.
  return paths.includes(currentPath.get().replace(/\/partner\/\w+$/, ""));
}

function isLooking(): boolean {
  return !document.hidden && performance.now() - lastInput < IDLE_MS;
}

function report(items: NotificationInfo[]): void {
  const ids = items.map(({ id }) => id);
  for (const id of ids) reported.add(id);
  // If this is lost, the player is merely told twice.
  if (ids.length) markSeen(ids).catch(() => {});
}

function unseen(): NotificationInfo[] {
  return (all ?? []).filter(({ id, seen }) => !seen && !reported.has(id));
}

export function dismiss(): void {
  clearTimeout(timer);
  timer = undefined;
  announced.set(null);
}

function announce(): void {
  const fresh = unseen();
  const news = fresh.find((item) => !item.reminder && !isAboutThisPage(item));
  const shown = announced.get();
  const stands = waiting.get().some(({ id }) => id === shown?.id);
  // Without a timer it has waited for the player, who may have seen it on another device.
  if (shown && (listOpen.get() || !stands || (!timer && !news))) dismiss();
  const hasPlace = banners.get() + statusLines.get() > 0;
  if (news && hasPlace && !listOpen.get() && news.id !== announced.get()?.id) {
    dismiss();
    announced.set(news);
  }
  if (!isLooking()) return;
  const covered = !listOpen.get() && (!hasPlace || document.querySelector("dialog[open]"));
  report(covered ? fresh.filter(isAboutThisPage) : fresh);
  if (announced.get() && !covered) timer ??= setTimeout(dismiss, ANNOUNCED_MS);
}

async function closeStale(items: NotificationInfo[]): Promise<void> {
  const registration = await activeWorker();
  if (!registration) return;
  const wanted = items.filter((item) => document.hidden || !isAboutThisPage(item));
  const tags = wanted.map(({ tag }) => tag);
  await closeWhere(registration, (tag, { created }) => created !== null && !tags.includes(tag));
}

function update(): void {
  waiting.set((all ?? []).filter((item) => !isAboutThisPage(item)));
  announce();
  if (!all) return;
  setBadge(all.length);
  closeStale(all).catch(() => {});
}

function onInput(): void {
  lastInput = performance.now();
  // After the tap's own effect, such as closing a dialog.
  if (unseen().length) setTimeout(announce, 300);
}

export function watchInbox(): void {
  let stream: Stream | undefined;
  let session: number | undefined;

  function receive({ notifications }: NotificationList) {
    all = notifications;
    notificationChanges.set(notificationChanges.get() + 1);
    update();
  }

  // The page's own requests tell the player of a ban or a sign-out, which may be their own doing.
  function onRefused() {
    receive({ notifications: [] });
  }

  function connect() {
    const wanted = signedIn.get() ? sessionVersion.get() : undefined;
    if (wanted === session) return;
    session = wanted;
    stream?.close();
    if (stream) onRefused();
    const ignore = () => {};
    stream = signedIn.get()
      ? openStream(LIST, receive, ignore, ignore, POLL_MS, onRefused)
      : undefined;
  }

  for (const store of [signedIn, sessionVersion]) store.subscribe(connect);
  currentPath.subscribe(update);
  for (const store of [banners, statusLines, listOpen]) store.subscribe(() => setTimeout(announce));
  for (const type of ["pointerup", "keyup", "wheel"]) {
    addEventListener(type, onInput, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () => {
    lastInput = performance.now();
    if (!document.hidden) update();
  });
  connect();
}
