import { settings } from "./settings";

/** Keeps `data-theme` on <html> at "light" or "dark", so that no stylesheet need resolve "auto". */
export function followTheme(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  function apply() {
    const { theme } = settings.get();
    const system = prefersDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme === "auto" ? system : theme;
  }
  prefersDark.addEventListener("change", apply);
  settings.subscribe(apply);
  apply();
}
