// Bundles src/ into dist/ and the page into dist/page, and writes the types. Nothing is done if dist/ was made from these very sources.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** What Node is given to run: the library, the command, a worker thread and the server's child process. */
const ENTRIES = ["index", "cli/main", "runs/thread", "server/child"];
/** The packages that most commands load. The others are loaded from node_modules by the few commands that need them. */
const BUNDLED = ["cli-progress", "commander", "csv-parse", "js-yaml", "p-map", "p-queue", "zod"];
/** Each takes in all that its files import. Left to itself, the bundler would cut a pair's way into eighty chunks. */
const CHUNKS = [
  { name: "program", test: /src.cli.run-program\.ts$/, priority: 1 },
  { name: "judge", test: /src.cli.(judge|learn)\.ts$/ },
];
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
  "scripts/prepare.ts",
  ...within("vocabulary"),
  ...within("agents/router"),
  ...within("src"),
  ...within("web"),
];
const sum = createHash("sha256");
for (const path of sources.sort())
  if (existsSync(path) && !/\.(test|fixture)\.ts$/.test(path)) sum.update(path).update(readFileSync(path));
const hash = sum.digest("hex");

function node(script, ...args) {
  return promisify(execFile)(process.execPath, [fileURLToPath(import.meta.resolve(script)), ...args]).catch(
    ({ stdout, message }) => {
      throw new Error(stdout || message);
    },
  );
}

/** A chunk does not lie where its source did, so a path from a module's own address would lead astray. */
const refuseOwnAddress = {
  name: "refuse-own-address",
  transform: {
    filter: { code: /new URL\(.*import\.meta\.url/, id: { exclude: /\/src\/[^/]+$|\/node_modules\// } },
    handler() {
      this.error("Find the package's files with packagePath from src/package-path.ts, not with import.meta.url.");
    },
  },
};

/** Node spends more on finding and linking a module than on running it, so a command should load few. */
async function bundleSource() {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const installed = Object.keys({ ...dependencies, ...peerDependencies });
  await (await import("vite")).build({
    logLevel: "warn",
    plugins: [refuseOwnAddress],
    ssr: { noExternal: true, external: installed.filter((name) => !BUNDLED.includes(name)) },
    build: {
      ssr: true,
      target: "node20",
      emptyOutDir: false,
      license: { fileName: "licences.txt" },
      rolldownOptions: {
        input: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
        output: {
          chunkFileNames: "[name]-[hash].js",
          comments: false,
          codeSplitting: { groups: CHUNKS },
        },
      },
    },
  });
}

async function bundlePage() {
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
  await Promise.all([
    bundleSource(),
    bundlePage(),
    // Types are checked by `npm run typecheck`.
    node("typescript/bin/tsc", "--noCheck", "--emitDeclarationOnly"),
    node("tsx/cli", "scripts/prepare.ts"),
  ]);
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, hash);
}
