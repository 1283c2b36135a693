import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/direction.css";

import { render } from "preact";
import { App } from "./App";
import { watchRelease } from "./lib/release";
import { redirectOnSessionEnd } from "./players/sessionEnd";
import { syncLanguage } from "./settings/language";
import { syncTheme } from "./settings/theme";

// The router would read a path that starts with "//" as a host name.
if (location.pathname.startsWith("//")) {
  history.replaceState(null, "", location.href.slice(location.origin.length).replace(/^\/+/, "/"));
}
watchRelease();
syncTheme();
redirectOnSessionEnd();

const root = document.getElementById("app");
// Render only after the language has loaded, to avoid a flash of English.
syncLanguage().then(() => root && render(<App />, root));
