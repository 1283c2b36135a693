import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createStore } from "./store";

/** The open page, for code outside any component. */
export const currentPath = createStore("");

let route: ReturnType<typeof useLocation>["route"];

/** Connects `navigate` to the router. Call it once, inside the `LocationProvider`. */
export function useNavigation(): void {
  route = useLocation().route;
  const { path } = useLocation();
  useEffect(() => currentPath.set(path), [path]);
}

/** Navigates from code. A link needs only `<a href>`: the router handles its clicks. */
export function navigate(to: string, { replace = false } = {}): void {
  route(to, replace);
  // The router scrolls only when it adds a history entry.
  scrollTo(0, 0);
}
