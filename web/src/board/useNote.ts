import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 4500;

/** A short explanation that clears itself after a few seconds. */
export function useNote(): [string, (text: string) => void] {
  // Wrapped in an object, so that setting the same text again restarts the timer.
  const [note, setNote] = useState({ text: "" });
  useEffect(() => {
    if (!note.text) return;
    const timer = setTimeout(() => setNote({ text: "" }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return [note.text, (text) => setNote({ text })];
}
