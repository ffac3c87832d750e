import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const MAIN = resolve("dist/cli/main.js");
export const EXAMPLES = resolve("examples/pairs.jsonl");

/** The environment without the developer's own settings, but with the place of downloaded models. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^LOTSMAN_(?!CACHE)/.test(name)),
);

/** Runs the built command in a folder, which then holds its workspace. */
export function lotsman(cwd, args, { input, env } = {}) {
  const run = spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    input,
    env: { ...cleanEnv, ...env },
    encoding: "utf8",
  });
  return { ...run, json: args.includes("--json") ? JSON.parse(run.stdout) : undefined };
}
