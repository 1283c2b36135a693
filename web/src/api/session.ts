/** What the page knows of its session. The cookie itself is HttpOnly. */
import { createStore } from "../lib/store";

/**
 * Incremented when the session cookie changes. Open sockets keep the old session until reopened.
 */
export const sessionVersion = createStore(0);

/** Set when any request or socket finds that its player is signed out, banned or not invited. */
export const sessionEnd = createStore<{ code: string } | null>(null);

/** Whether the server has shown this page a player of its own. A 401 then means "signed out". */
export const signedIn = createStore(false);

/** Whether a first action on this page has made its visitor a guest. */
export const isNewGuest = createStore(false);

export const SIGNED_OUT = "bad_token";

export function endSession(code: string): void {
  if (code === SIGNED_OUT) signedIn.set(false);
  sessionEnd.set({ code });
}
