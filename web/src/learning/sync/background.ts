/** In the main bundle. It loads the rest only in a browser that holds results. */
import { SIGNED_OUT, sessionEnd, sessionVersion } from "../../api/session";
import { onReconnect } from "../../lib/reachability";
import { isStaticSite } from "../../lib/site";
import { fields, load, save } from "../../lib/storage";

function sync(): void {
  import("./sync").then((module) => module.sync()).catch(() => {});
}

function sendUnsent(): void {
  const unsent = { ...fields(load("learning").unsent), ...load("lessons"), ...load("puzzles") };
  if (Object.keys(unsent).length > 0) sync();
}

/** At once, so that nothing done from here on is credited to the guest who has left. */
function changeOwner(): void {
  const { owner, unsent } = load("learning");
  if (owner) {
    save("learning", { unsent });
    sync();
  } else sendUnsent();
}

export function syncLearningInBackground(): void {
  if (isStaticSite) return;
  sessionVersion.subscribe(changeOwner);
  sessionEnd.subscribe(() => sessionEnd.get()?.code === SIGNED_OUT && changeOwner());
  onReconnect(sendUnsent);
  sendUnsent();
}
