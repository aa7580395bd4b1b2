import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    dir: "tests",
    environment: "happy-dom",
    // Each file still has globals of its own, but not a process.
    pool: "vmThreads",
    globalSetup: "scripts/words/parts.ts",
    setupFiles: "tests/setup.ts",
  },
});
