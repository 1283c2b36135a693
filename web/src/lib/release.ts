/** Notices that the server has a newer client than this page, and reloads to get it. */
import { load, save } from "./storage";
import { createStore } from "./store";

// Servers of two releases may answer in turn during an upgrade, which must not cause a loop.
const MIN_RELOAD_INTERVAL_MS = 30_000;

export const outdated = createStore(false);

/** This page's entry script and stylesheets. A built file's name changes with its contents. */
let ownFiles: string[] = [];
let checking: Promise<void> | undefined;

async function compareFiles(): Promise<void> {
  const html = await (await fetch("/", { cache: "no-cache" })).text();
  // A proxy's error page or a network's login page is not a release.
  if (html.includes('id="app"')) outdated.set(ownFiles.some((file) => !html.includes(file)));
}

export function checkRelease(): Promise<void> {
  checking ??= compareFiles()
    .catch(() => {})
    .finally(() => {
      checking = undefined;
    });
  return checking;
}

/** Returns whether the page is reloading. */
export function reloadIfOutdated(): boolean {
  const recently = Math.abs(Date.now() - Number(load("reload").at)) < MIN_RELOAD_INTERVAL_MS;
  if (!outdated.get() || recently) return false;
  save("reload", { at: Date.now() });
  location.reload();
  return true;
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
    if (reloadIfOutdated()) return new Promise<never>(() => {});
    recovering = undefined;
  });
  return recovering;
}

/** Call it once, before any other file is loaded. */
export function watchRelease(): void {
  ownFiles = [...document.querySelectorAll("script[src], link[rel=stylesheet]")]
    .map((element) => element.getAttribute("src") ?? element.getAttribute("href") ?? "")
    // Browser extensions add files of their own.
    .filter((file) => file.startsWith("/assets/"));
  addEventListener("vite:preloadError", recoverFromFailedImport);
  document.addEventListener("visibilitychange", () => document.hidden || checkRelease());
}
