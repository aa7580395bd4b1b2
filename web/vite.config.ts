import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the site works under any sub-path.
  base: "./",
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
