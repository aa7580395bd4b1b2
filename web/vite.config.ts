import { statSync } from "node:fs";
import { resolve } from "node:path";
import pyodideLock from "pyodide/pyodide-lock.json" with { type: "json" };
import { defineConfig } from "vite";

// The site builder (py/tools/site) fills this folder before it runs Vite.
const runtime = resolve(import.meta.dirname, "../build/runtime");
const downloads = ["python.wasm", "stdlib.bin", "tavla.bin"];

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: "./",
  resolve: { alias: { "@runtime": runtime } },
  define: {
    PYODIDE_INFO: JSON.stringify(pyodideLock.info),
    RUNTIME_BYTES: downloads.reduce((sum, name) => sum + statSync(resolve(runtime, name)).size, 0),
  },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: "es2022",
    // The content security policy allows no data: scripts or fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
