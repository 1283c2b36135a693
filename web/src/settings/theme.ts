import { settings } from "./settings";

/** Keeps `data-theme` on <html> at "light" or "dark", so that no stylesheet need resolve "auto". */
export function syncTheme(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const { theme } = settings.get();
    const system = prefersDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "auto" ? system : theme;
    // Colours the browser's toolbar, and the title bar of the installed app.
    const page = getComputedStyle(document.documentElement).getPropertyValue("--page");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  }
  prefersDark.addEventListener("change", apply);
  settings.subscribe(apply);
  apply();
}
