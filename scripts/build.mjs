// Bundles src/ into dist/ and the page into dist/page, and writes the types. Nothing is done if dist/ was made from these very sources.
import { execFile } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { isBuilt, markBuilt } from "./stamp.mjs";

/** What Node is given to run: the library, the command, a worker thread and the server's child process. */
const ENTRIES = ["index", "cli/main", "runs/thread", "server/child"];
/** The packages that most commands load. The others are loaded from node_modules by the few commands that need them. */
const BUNDLED = [
  "cli-progress",
  "commander",
  "csv-parse",
  "file-type",
  "js-yaml",
  "p-map",
  "p-queue",
  "porter2",
  "zod",
];
/** Each takes in all that its files import. Left to itself, the bundler would cut a pair's way into eighty chunks. */
const CHUNKS = [
  { name: "program", test: /src.cli.run-program\.ts$/, priority: 1 },
  { name: "judge", test: /src.cli.(judge|learn)\.ts$/ },
];

function node(...args) {
  return promisify(execFile)(process.execPath, args);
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

if (!isBuilt()) {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([
    bundleSource(),
    bundlePage(),
    node("scripts/write-types.mjs"),
    node("--import", "tsx", "scripts/prepare.ts"),
  ]);
  chmodSync("dist/cli/main.js", 0o755);
  markBuilt();
}
