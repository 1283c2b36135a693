import { defineConfig } from "vite";

/** Bundles the programs that run the client's engine under Node, for tests and benchmarks. */
export default defineConfig({
  root: import.meta.dirname,
  logLevel: "error",
  ssr: { noExternal: true },
  build: { ssrEmitAssets: true, rolldownOptions: { output: { entryFileNames: "[name].mjs" } } },
});
