import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 5000;

/** True for a few seconds after `event` takes a new value other than null. */
export function useIsRecent(event: number | null): boolean {
  const [past, setPast] = useState(event);
  useEffect(() => {
    if (event === null) return;
    const timer = setTimeout(() => setPast(event), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [event]);
  return event !== null && event !== past;
}
