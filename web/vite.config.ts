import { defineConfig, type Plugin } from "vite";

/** The messages that `server/pages.py` puts in place of the `$names` in index.html. */
const SERVER_MESSAGES = [
  ...["app.name", "page.tooOld", "page.noScript", "page.preview.table"],
  ...["home.headline", "home.tagline", "welcome.title", "welcome.text"],
  ...["rated.invited", "rated.invited.hint", "page.preview.tournament"],
];

const serverTexts: Plugin = {
  name: "server-texts",
  async generateBundle() {
    const locales = `${this.environment.config.root}/src/i18n/locales`;
    const texts: Record<string, Record<string, string>> = {};
    for (const tag of (await this.fs.readdir(locales))
      .filter((name) => !name.includes("."))
      .sort()) {
      const messages: Record<string, string> = {};
      for (const file of await this.fs.readdir(`${locales}/${tag}`)) {
        const json = await this.fs.readFile(`${locales}/${tag}/${file}`, { encoding: "utf8" });
        Object.assign(messages, JSON.parse(json));
      }
      texts[tag] = Object.fromEntries(
        SERVER_MESSAGES.map((key) => [key, messages[key] ?? this.error(`${tag} lacks ${key}.`)]),
      );
    }
    this.emitFile({ type: "asset", fileName: "texts.json", source: JSON.stringify(texts) });
  },
};

export default defineConfig({
  plugins: [serverTexts],
  build: {
    outDir: "../src/hayya/server/static",
    // docs/access.md names the oldest browsers, and base.css turns away older ones.
    target: ["chrome90", "firefox90", "safari15", "ios15"],
    emptyOutDir: true,
    // The content security policy allows files from this site only, so no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
  },
  // `npm run dev` forwards the API and its WebSockets to `hayya serve` on its default port.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
