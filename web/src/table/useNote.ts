import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 4500;

/** A short explanation that goes away by itself. */
export function useNote(): [string, (text: string) => void] {
  // Boxed, so that giving the same text again restarts its time.
  const [note, setNote] = useState({ text: "" });
  useEffect(() => {
    if (!note.text) return;
    const timer = setTimeout(() => setNote({ text: "" }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [note]);
  return [note.text, (text) => setNote({ text })];
}
