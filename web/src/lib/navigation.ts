import { useLocation } from "preact-iso/router";

let route: ReturnType<typeof useLocation>["route"];

/** Connects `navigate` to the router. Call it once, inside the `LocationProvider`. */
export function useNavigation(): void {
  route = useLocation().route;
}

/** Navigates from code. A link needs only `<a href>`: the router handles its clicks. */
export function navigate(to: string, { replace = false } = {}): void {
  route(to, replace);
  // The router scrolls only when it adds a history entry.
  scrollTo(0, 0);
}
