import { Readable } from "node:stream";
import { vi } from "vitest";
import { runProgram } from "../src/cli/run-program.ts";
import { cleanEnv } from "./command.ts";

/**
 * Runs a command as `lotsman` of command.ts does, but in the test's own process, where everything is already loaded.
 * It borrows the process's folder, environment and streams, so only one may run at a time.
 */
export async function inProcess(cwd, args, { input = "", env } = {}) {
  const own = { cwd: process.cwd(), env: { ...process.env } };
  const printed = { stdout: "", stderr: "" };
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from(Buffer.from(input))),
    ...Object.keys(printed).map((stream) =>
      vi.spyOn(process[stream], "write").mockImplementation((text, written) => {
        printed[stream] += text;
        written?.();
        return true;
      }),
    ),
  ];
  try {
    enter(cwd, { ...cleanEnv, ...env });
    await runProgram(args);
    const json = args.includes("--json") ? JSON.parse(printed.stdout) : undefined;
    return { ...printed, status: process.exitCode ?? 0, json };
  } finally {
    process.exitCode = undefined;
    enter(own.cwd, own.env);
    for (const spy of spies) spy.mockRestore();
  }
}

function enter(cwd, env) {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  Object.assign(process.env, env);
}
