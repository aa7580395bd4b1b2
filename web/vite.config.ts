import { statSync } from "node:fs";
import { resolve } from "node:path";
import pyodideLock from "pyodide/pyodide-lock.json" with { type: "json" };
import { defineConfig, type Plugin } from "vite";

// The site builder (py/tools/site) fills this folder before it runs Vite.
const runtime = resolve(import.meta.dirname, "../build/runtime");
const downloads = ["python.wasm", "stdlib.bin", "tavla.bin"];

const installable: Plugin = {
  name: "installable",
  transformIndexHtml: () =>
    [
      { rel: "manifest", href: "./manifest.webmanifest" },
      // Not an SVG, which Chromium would draw in one long task on the page's own thread.
      { rel: "icon", href: "./icons/icon-32.png" },
      { rel: "apple-touch-icon", href: "./icons/square-192.png" },
    ].map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
};

// Left alone, the bundler makes a file of whatever two screens share, and a review would fetch fifty.
// Each of these takes what it imports too, unless an earlier one has that.
const BUNDLES = [
  { name: "first", tags: ["$initial" as const] },
  { name: "table", test: /\/src\/features\/play\/Game\.tsx$/ },
  { name: "study", test: /\/src\/(study|ui|narrator)\//, minShareCount: 2 },
];

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: "./",
  plugins: [installable],
  resolve: { alias: { "@runtime": runtime } },
  define: {
    PYODIDE_INFO: JSON.stringify(pyodideLock.info),
    RUNTIME_BYTES: downloads.reduce((sum, name) => sum + statSync(resolve(runtime, name)).size, 0),
  },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // public/preflight.js tells anything older that it is too old.
    target: ["safari16.4", "chrome112", "firefox121"],
    // The content security policy allows no data: scripts or fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The list of every screen's parts would delay the first picture, and a screen waits longer for Python.
    modulePreload: false,
    rolldownOptions: {
      // So the first screen gets only the controls that it uses, though ui/index.ts names them all.
      treeshake: { moduleSideEffects: (id) => !/\/src\/ui\/\w+\.tsx?$/.test(id) },
      output: { codeSplitting: { groups: BUNDLES } },
    },
  },
});
