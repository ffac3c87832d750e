// Compiles src/ to dist/, file for file, makes the command executable, and bundles the page into dist/page.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { build } from "vite";

rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, [createRequire(import.meta.url).resolve("typescript/bin/tsc")], { stdio: "inherit" });
chmodSync("dist/cli/main.js", 0o755);
await build({
  root: "web",
  logLevel: "warn",
  oxc: { jsx: { runtime: "automatic" } },
  build: {
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    outDir: "../dist/page",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licences.txt" },
  },
});
