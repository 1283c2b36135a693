import type { ComponentChildren } from "preact";
import { createStore, useStore } from "./store";

const path = createStore(location.pathname);
addEventListener("popstate", () => path.set(location.pathname));

export function usePath(): string {
  return useStore(path);
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", to);
  else history.pushState(null, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

interface LinkProps {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A link within the club. Modified clicks are left to the browser, to open a new tab. */
export function Link(props: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.href);
  }
  return <a {...props} href={props.href} onClick={follow} />;
}
