import "./styles/tokens.css";
import "./styles/base.css";

import { render } from "preact";
import { App } from "./App";
import { chooseLanguage, language } from "./i18n";
import { followTheme } from "./settings/theme";

followTheme();
language.subscribe(() => {
  document.documentElement.lang = language.get().tag;
  document.documentElement.dir = language.get().dir;
});
// If a catalogue cannot be fetched, the page stays in English.
chooseLanguage(navigator.languages).catch(console.error);

const root = document.getElementById("app");
if (root) render(<App />, root);
