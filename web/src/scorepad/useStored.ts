import { useEffect, useState } from "preact/hooks";
import { type Fields, load, save } from "../lib/storage";

/** A value in the browser's storage, which other tabs may change. `kept` is false if it refuses. */
export function useStored(key: string) {
  const [state, setState] = useState(() => ({ value: load(key), kept: true }));
  useEffect(() => {
    const follow = (event: StorageEvent) =>
      event.key?.endsWith(key) && setState({ value: load(key), kept: true });
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  function set(value: Fields) {
    save(key, value);
    setState({ value, kept: JSON.stringify(load(key)) === JSON.stringify(value) });
  }
  return { ...state, set };
}
