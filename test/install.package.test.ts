// The package as a user gets it, in an empty folder outside the checkout. LOTSMAN_OTHER_NODE names a second Node to run it with.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { cleanEnv } from "./command.ts";
import { scratchFolder } from "./scratch.ts";

/** Without what npm tells its scripts of this checkout. */
const env = Object.fromEntries(
  Object.entries(cleanEnv).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const BIN = "node_modules/.bin/lotsman";
const JUDGE = [BIN, "judge", "node_modules/lotsman/examples/pairs.jsonl", "--json"];
const ONLY_FOR_SOME =
  "pdfjs-dist mammoth linkedom bullmq ioredis @opentelemetry @modelcontextprotocol hono @ai-sdk opening_hours luxon leaflet hyparquet read-excel-file write-excel-file";

async function sourceOf(from, folder) {
  if (from === "git") return `git+file://${resolve(".")}`;
  await run(".", "npm", "pack", "--pack-destination", folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}

// From git, npm installs the tools and builds the last commit, which takes minutes.
test.each((process.env.LOTSMAN_INSTALL_FROM ?? "tarball").split(","))(
  "installed from %s, it judges, serves its page, and has types",
  async (from) => {
    const folder = scratchFolder({ "package.json": '{"type": "module"}' });
    await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", await sourceOf(from, folder));

    for (const node of [process.execPath, process.env.LOTSMAN_OTHER_NODE].filter(Boolean)) {
      expect(JSON.parse(await run(folder, node, ...JUDGE))).toMatchObject({ judged: 60, failed: 0 });
      const server = spawn(node, [BIN, "serve", "--port", "0", "--json"], { cwd: folder, env });
      try {
        const { url } = JSON.parse(await once(server.stdout, "data"));
        const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
        expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
        expect((await (await fetch(`${url}/api/runs`)).json()).runs[0].size).toBe(60);
        expect((await (await fetch(`${url}/api/agents`)).json()).agents.filter(({ error }) => !error)).toHaveLength(3);
      } finally {
        server.kill();
      }
    }

    writeFileSync(
      join(folder, "use.ts"),
      `import { judge, type Verdict } from "lotsman";
    export const verdicts: Verdict[] = (await judge([{ query: "tea", name: "Leaf" }])).verdicts;
    // @ts-expect-error
    await judge("a.csv", { budget: "all" });`,
    );
    const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
    await run(
      folder,
      resolve("node_modules/.bin/tsc"),
      "use.ts",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      ...types,
    ).catch(({ stdout }) => expect.fail(stdout));

    for (const name of ONLY_FOR_SOME.split(" ")) rmSync(join(folder, "node_modules", name), { recursive: true });
    expect(JSON.parse(await run(folder, process.execPath, ...JUDGE)).judged).toBe(60);
  },
);
