import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/hayya/server/static",
    emptyOutDir: true,
    // The content security policy allows files from this site only, so no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
  },
  // `npm run dev` forwards the API and its WebSockets to `hayya serve` on its default port.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
