/** `hayya site` writes the client as static files, and marks its page with this element. */
const marker = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=hayya-site]");

/** True on a static site, which has no server. It must not show a feature that needs one. */
export const isStaticSite = Boolean(marker);

/** The address of the club that a static site links to, if any. */
export const linkedClub = marker?.content || undefined;

/** The folder from which the client is served, with a slash at its end. */
export const ROOT = isStaticSite ? location.pathname.replace(/[^/]*$/, "") : "/";

/** Whether this client has the page, or the route, at this path. */
export function hasPage(path: string): boolean {
  return !isStaticSite || /^\/($|t\/|rules\/|learn\b|puzzles\b|pad$)/.test(path);
}
