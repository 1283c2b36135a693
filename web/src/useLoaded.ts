import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
  reload(): void;
}

/** Runs `load` on mounting and on `reload`. A failure keeps the last value. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<Omit<Loaded<T>, "reload">>({});
  const [attempt, setAttempt] = useState({ load });
  useEffect(() => {
    let wanted = true;
    attempt.load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult(({ value }) => ({ value, error })),
    );
    return () => {
      wanted = false;
    };
  }, [attempt]);
  return { ...result, reload: () => setAttempt({ load }) };
}
