/** The only part of this feature in the main bundle. It loads the rest for a signed-in player. */
import { fetchMe } from "../api/endpoints";
import { isNewGuest, sessionVersion, signedIn } from "../api/session";
import { loadDeferredMessages } from "../i18n";
import { onReconnect } from "../lib/reachability";
import { isStaticSite } from "../lib/site";
import { offerWanted } from "../page/NotificationSlot";

// Most pages learn by themselves whether there is a player.
const ASK_AFTER_MS = 1000;
// Nothing waits for a new guest yet, and their first card comes first.
const NEW_GUEST_DELAY_MS = 8000;

let loading: Promise<void> | undefined;

function load(): void {
  if (!signedIn.get()) return;
  loading ??= Promise.all([import("./start"), loadDeferredMessages("notifications")]).then(
    ([{ start }]) => start(),
    () => {
      loading = undefined;
    },
  );
}

function findPlayer(): void {
  if (signedIn.get()) load();
  else fetchMe().catch(() => {});
}

export function loadNotifications(): void {
  if (isStaticSite) return;
  signedIn.subscribe(() => {
    if (loading) return;
    if (!isNewGuest.get() || offerWanted.get()) load();
    else setTimeout(load, NEW_GUEST_DELAY_MS);
  });
  offerWanted.subscribe(load);
  onReconnect(findPlayer);
  setTimeout(() => sessionVersion.get() === 0 && findPlayer(), ASK_AFTER_MS);
}
