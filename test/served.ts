import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { cleanEnv, MAIN } from "./command.ts";

/** `lotsman serve` on a free port, with the workspace of this folder. */
async function startServer(folder, flags = [], env = {}) {
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0", "--json", ...flags], {
    cwd: folder,
    env: { ...cleanEnv, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [printed] = await once(child.stdout, "data");
  const stop = () => (child.kill() ? once(child, "exit") : undefined);
  return { url: JSON.parse(printed).url, stop };
}

/** The same until the end of the test, with a client. */
export async function served(folder, flags, env) {
  const { url, stop } = await startServer(folder, flags, env);
  onTestFinished(stop);
  const call = async (method, path, body, headers) => {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      body: isFile ? body : body && JSON.stringify(body),
      headers: { ...(body && !isFile && { "content-type": "application/json" }), ...headers },
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type") === "application/json";
    return { status: response.status, headers: response.headers, text, json: isJson ? JSON.parse(text) : undefined };
  };
  const eventsOf = async ({ id }, headers) =>
    [...(await call("GET", `/api/jobs/${id}/events`, undefined, headers)).text.matchAll(/^data: (.*)$/gm)].map(
      ([, data]) => JSON.parse(data),
    );
  return {
    url,
    call,
    eventsOf,
    upload: async (name, content) =>
      (await call("POST", `/api/uploads?name=${encodeURIComponent(name)}`, Buffer.from(content))).json,
    /** Starts a job and waits for its end. */
    job: async (path, body) => (await eventsOf((await call("POST", path, body)).json)).at(-1).job,
  };
}
