import type { ComponentChildren } from "preact";
import { loadChunk } from "../api/client";
import { useAsync } from "../lib/useAsync";

interface LazyPartProps<T> {
  from: () => Promise<T>;
  children: (module: T) => ComponentChildren;
}

/** A part that its page works without. It is absent until its code has been imported. */
export function LazyPart<T>({ from, children }: LazyPartProps<T>) {
  const { value } = useAsync(() => loadChunk(from));
  return <>{value && children(value)}</>;
}
