import { useEffect } from "preact/hooks";

/** Keeps the screen on while `wanted`, where the browser allows it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void lock?.then((held) => held?.release());
    // The browser drops the lock whenever the page is hidden.
    function acquire() {
      if (document.hidden) return;
      release();
      // It is missing on plain HTTP, and refused when the battery is low.
      lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      release();
    };
  }, [wanted]);
}
