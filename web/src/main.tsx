import "./lib/polyfills/builtins";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/direction.css";

import { render } from "preact";
import { App } from "./App";
import { syncLearningInBackground } from "./learning/sync/background";
import { rewriteLinks } from "./lib/hashRouting";
import { watchRelease } from "./lib/release";
import { isStaticSite } from "./lib/site";
import { loadNotifications } from "./notifications/load";
import { watchForUploads } from "./offline/upload";
import { redirectOnSessionEnd } from "./players/sessionEnd";
import { syncLanguage } from "./settings/language";
import { syncTheme } from "./settings/theme";

// The router would read a path that starts with "//" as a host name.
if (location.pathname.startsWith("//")) {
  history.replaceState(null, "", location.href.slice(location.origin.length).replace(/^\/+/, "/"));
}
if (isStaticSite) rewriteLinks();
watchRelease();
syncTheme();
redirectOnSessionEnd();
syncLearningInBackground();

async function start(root: HTMLElement) {
  // Render only after the language has loaded, to avoid a flash of English.
  await syncLanguage();
  if (!("showModal" in document.createElement("dialog"))) await import("./lib/polyfills/dialog");
  render(<App />, root);
  watchForUploads();
  loadNotifications();
}

const root = document.getElementById("app");
// The stylesheet decides which browsers are too old, so that it works where no script does.
const notice = document.querySelector<HTMLElement>(".too-old");
if (root && !notice?.offsetHeight) {
  notice?.remove();
  void start(root);
}
