import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The messages that `server/pages.py` puts in place of the `$names` in index.html. */
const SERVER_MESSAGES = [
  ...["app.name", "page.tooOld", "page.noScript", "page.preview.table"],
  ...["home.headline", "home.tagline", "welcome.title", "welcome.text"],
  ...["rated.invited", "rated.invited.hint", "page.preview.tournament", "page.preview.friends"],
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

// docs/access.md names the oldest browsers, and base.css turns away older ones.
const target = ["chrome90", "firefox90", "safari15", "ios15"];

const serviceWorker = VitePWA({
  strategies: "injectManifest",
  srcDir: "service-worker",
  filename: "sw.ts",
  // `lib/serviceWorker.ts` registers it, and the manifest is in public/.
  injectRegister: false,
  manifest: false,
  injectManifest: {
    target,
    // The oldest browsers have no module service workers.
    rollupFormat: "iife",
    globPatterns: ["index.html", "manifest.webmanifest", "assets/**", "icons/192.png"],
    // Only the first packs of puzzles are kept for offline use.
    globIgnores: ["assets/more-*.json"],
    // The order in which a folder is listed differs between machines, and the build must not.
    manifestTransforms: [
      (files) => ({ manifest: files.sort((a, b) => (a.url < b.url ? -1 : 1)), warnings: [] }),
    ],
  },
});

/** Vite lists the licences of the page's libraries. Workbox's packages share this one. */
const workboxLicence: Plugin = {
  name: "workbox-licence",
  async generateBundle() {
    const file = `${this.environment.config.root}/node_modules/workbox-precaching/LICENSE`;
    const source = await this.fs.readFile(file, { encoding: "utf8" });
    this.emitFile({ type: "asset", fileName: "assets/licenses-workbox.txt", source });
  },
};

export default defineConfig({
  plugins: [serverTexts, serviceWorker, workboxLicence],
  experimental: {
    // Only index.html names the root, so `hayya site` can move the same build to any path.
    renderBuiltUrl: (file, { hostType }) => (hostType === "html" ? `/${file}` : { relative: true }),
  },
  build: {
    outDir: "../src/hayya/server/static",
    target,
    emptyOutDir: true,
    // The content security policy allows files from this site only, so no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
  },
  // `npm run dev` forwards the API and its WebSockets to `hayya serve` on its default port.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
