// Prints every message catalogue under src/ as JSON, for tests/web/test_messages.py.
import { globSync, readFileSync } from "node:fs";
import { createServer } from "vite";

const found = [];
Object.assign(globalThis, { found, location: new URL("http://localhost/") });

const collect = {
  name: "collect-catalogues",
  enforce: "pre",
  transform: (code, id) =>
    id.endsWith("/i18n/index.ts")
      ? undefined
      : code.replaceAll(
          "defineMessages({",
          `((catalogue) => (found.push([${JSON.stringify(id)}, catalogue]), catalogue))({`,
        ),
};

const server = await createServer({
  configFile: false,
  logLevel: "error",
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
  plugins: [collect],
});
for (const file of globSync("src/**/*.{ts,tsx}")) {
  if (readFileSync(file, "utf8").includes("defineMessages({")) await server.ssrLoadModule(file);
}
await server.close();
console.log(JSON.stringify(found, (_, value) => (typeof value === "function" ? `=> ${value}` : value)));
