import { useEffect, useState } from "preact/hooks";
import { onReconnect } from "./reachability";

export interface AsyncResult<T> {
  value?: T;
  error?: unknown;
  reload(): void;
}

/**
 * Runs `load` on mounting and on `reload`. A failure keeps the last value, and is tried again when
 * the device or the club is back.
 */
export function useAsync<T>(load: () => Promise<T>): AsyncResult<T> {
  const [result, setResult] = useState<Omit<AsyncResult<T>, "reload">>({});
  const [attempt, setAttempt] = useState({ load });
  useEffect(() => {
    let active = true;
    attempt.load().then(
      (value) => active && setResult({ value }),
      (error: unknown) => active && setResult(({ value }) => ({ value, error })),
    );
    return () => {
      active = false;
    };
  }, [attempt]);
  const reload = () => setAttempt({ load });
  useEffect(() => (result.error === undefined ? undefined : onReconnect(reload)));
  return { ...result, reload };
}
