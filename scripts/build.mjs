// Compiles src/ to dist/, file for file, and bundles the page into dist/page. Nothing is done if dist/ was made from these very sources.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

const STAMP = "dist/.sources";
const within = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  );
const sources = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts/build.mjs",
  "scripts/prepare.mjs",
  ...within("vocabulary"),
  ...within("agents/router"),
  ...within("src"),
  ...within("web"),
];
const sum = createHash("sha256");
for (const path of sources.sort())
  if (existsSync(path) && !/\.(test|fixture)\.ts$/.test(path)) sum.update(path).update(readFileSync(path));
const hash = sum.digest("hex");

/** Types are checked by `npm run typecheck`. */
function compile() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  return promisify(execFile)(process.execPath, [tsc, "--noCheck"]).catch(({ stdout, message }) => {
    throw new Error(stdout || message);
  });
}

async function bundle() {
  await (await import("vite")).build({
    root: "web",
    logLevel: "warn",
    oxc: { jsx: { runtime: "automatic" } },
    build: {
      outDir: "../dist/page",
      emptyOutDir: true,
      chunkSizeWarningLimit: 1000,
      license: { fileName: "licences.txt" },
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  });
}

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([compile(), bundle()]);
  await import("./prepare.mjs");
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, hash);
}
