import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/hayya/server/static",
    emptyOutDir: true,
    // The content security policy allows files from this site only, so no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } } },
});
