/** A static host has one page, so a static site keeps its route after the `#`. */
import { type ComponentChildren, options } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LocationProvider } from "preact-iso/router";

const currentUrl = () => location.hash.replace(/^#?\/*/, "/");

/** Turns every `<a href="/x">` into `#/x`, so that it also opens in a new tab. Call it once. */
export function rewriteLinks(): void {
  const previous = options.vnode;
  options.vnode = (vnode) => {
    const props: { href?: unknown; children?: unknown } = vnode.props;
    if (vnode.type === "a" && String(props.href).startsWith("/")) props.href = `#${props.href}`;
    previous?.(vnode);
  };
}

/** Stands in for preact-iso's `LocationProvider`. */
export function HashLocationProvider({ children }: { children: ComponentChildren }) {
  const [url, setUrl] = useState(currentUrl);
  useLayoutEffect(() => {
    const follow = () => setUrl(currentUrl());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const value = useMemo(() => {
    const [path = "", search] = url.split("?");
    return {
      url,
      path: path.replace(/\/+$/, "") || "/",
      query: Object.fromEntries(new URLSearchParams(search)),
      route(to: string, replace?: boolean) {
        history[replace ? "replaceState" : "pushState"](null, "", `#${to}`);
        setUrl(to);
      },
      back: () => history.back(),
      forward: () => history.forward(),
      // The router then scrolls to the top of each new page.
      wasPush: true,
    };
  }, [url]);
  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}
