/** Notices that there is a newer client than this page, and reloads to get it. */
import { useLayoutEffect } from "preact/hooks";
import { onReconnect } from "./reachability";
import {
  activateWaitingRelease,
  isCached,
  startServiceWorker,
  updateServiceWorker,
} from "./serviceWorker";
import { ROOT } from "./site";
import { load, save } from "./storage";
import { createStore } from "./store";

// Servers of two releases may answer in turn during an upgrade, which must not cause a loop.
const MIN_RELOAD_INTERVAL_MS = 30_000;
/** A match that is left open in a tab for this long no longer holds a release back. */
const ABANDONED_MS = 3_600_000;
/** Long enough for the next page of the same match to take over the hold. */
const HOLD_HANDOVER_MS = 1000;

/** Whether a reload would bring another release. */
export const outdated = createStore(false);

/** True while a reload would lose a match that could not be stored. */
export const hasUnsavedMatch = createStore(false);

/** This page's entry script and stylesheets. A built file's name changes with its contents. */
let ownFiles: string[] = [];
let checking: Promise<void> | undefined;
let holds = 0;
let heldAt = 0;

async function compareFiles(): Promise<void> {
  // A service worker answers this from its cache, as it would answer a reload.
  const html = await (await fetch(ROOT, { cache: "no-cache" })).text();
  // A proxy's error page or a network's login page is not a release.
  if (html.includes('id="app"')) outdated.set(ownFiles.some((file) => !html.includes(file)));
}

export function checkRelease(): Promise<void> {
  if (isCached.get()) void updateServiceWorker();
  checking ??= compareFiles()
    .catch(() => {})
    .finally(() => {
      checking = undefined;
    });
  return checking;
}

function isPlaying(): boolean {
  return holds > 0 && Date.now() - heldAt < ABANDONED_MS;
}

/** Keeps a new release from taking over, in any tab, while `active`. Each new `step` renews it. */
export function useReleaseHold(active: boolean, step?: unknown): void {
  useLayoutEffect(() => {
    if (!active) return;
    holds++;
    heldAt = Date.now();
    const release = () => --holds || activateWaitingRelease();
    return () => void setTimeout(release, HOLD_HANDOVER_MS);
  }, [active, step]);
}

function reload(): boolean {
  const recently = Math.abs(Date.now() - Number(load("reload").at)) < MIN_RELOAD_INTERVAL_MS;
  if (!outdated.get() || recently) return false;
  save("reload", { at: Date.now() });
  location.reload();
  return true;
}

/** Returns whether the page is reloading. A cached page never reloads in a match. */
export function reloadIfOutdated(): boolean {
  return !(isCached.get() && isPlaying()) && !hasUnsavedMatch.get() && reload();
}

/** Whether a reload would close a dialog, or lose something typed. */
export function reloadWouldInterrupt(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>("input:read-write");
  return !!document.querySelector("dialog") || [...fields].some(({ value }) => value);
}

let recovering: Promise<void> | undefined;

/** For a failed import. If a new release removed the file, the page reloads and this never ends. */
export function recoverFromFailedImport(): Promise<void> {
  recovering ??= checkRelease().then(() => {
    if (reload()) return new Promise<never>(() => {});
    recovering = undefined;
  });
  return recovering;
}

/** Call it once, before any other file is loaded. */
export function watchRelease(): void {
  ownFiles = [...document.querySelectorAll("script[src], link[rel=stylesheet]")]
    .map((element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "")
    // Browser extensions add files of their own.
    .filter((file) => /^\.?\/assets\//.test(file));
  addEventListener("vite:preloadError", recoverFromFailedImport);
  const check = () => {
    // A first installation that failed is tried again.
    if (!isCached.get()) void updateServiceWorker();
    void checkRelease();
  };
  document.addEventListener("visibilitychange", () => document.hidden || check());
  onReconnect(check);
  startServiceWorker(isPlaying, () => void compareFiles().catch(() => {}));
}
