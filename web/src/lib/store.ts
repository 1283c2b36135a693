import { useLayoutEffect, useState } from "preact/hooks";

/** An observable value. Components subscribe to it with `useStore`. */
interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.get());
  useLayoutEffect(() => {
    // The value may have changed between rendering and subscribing.
    setSeen(store.get());
    return store.subscribe(() => setSeen(store.get()));
  }, [store]);
  return store.get();
}
