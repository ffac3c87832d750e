import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

export const MAIN = resolve("dist/cli/main.js");
export const EXAMPLES = resolve("examples/pairs.jsonl");

/** The environment without the developer's own settings, but with the place of downloaded models. */
export const cleanEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^LOTSMAN_(?!CACHE)|_API_KEY$|_BASE_URL$/.test(name)),
);

/** Runs the built command in a folder, which then holds its workspace. `inProcess` is far quicker. */
export function lotsman(cwd, args, { input, env } = {}) {
  const run = spawnSync(process.execPath, [MAIN, ...args], {
    cwd,
    input,
    env: { ...cleanEnv, ...env },
    encoding: "utf8",
  });
  return { ...run, json: args.includes("--json") ? JSON.parse(run.stdout) : undefined };
}

/** The same without blocking, so that a server in this process can answer. `shell` runs before the command. */
export function start(cwd, args, { env, shell = ":" } = {}) {
  const child = spawn("sh", ["-c", `${shell}; exec "$@"`, "sh", process.execPath, MAIN, ...args], {
    cwd,
    env: { ...cleanEnv, ...env },
  });
  const read = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const done = Promise.all([read(child.stdout), read(child.stderr), once(child, "close")]).then(
    ([stdout, stderr, [status]]) => ({
      stdout,
      stderr,
      status,
      json: args.includes("--json") && stdout && JSON.parse(stdout),
    }),
  );
  return Object.assign(done, { child });
}
