import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { hostname } from "node:os";
import { createAdaptorServer } from "@hono/node-server";
import { InputError } from "../errors.ts";
import { causeOf, codeOf } from "../formats/system-error.ts";
import { appOf } from "./app.ts";
import { type Access, isLoopback } from "./guard.ts";
import { Jobs } from "./jobs.ts";
import { Process } from "./process.ts";
import type { Settings } from "./settings.ts";
import { Uploads } from "./uploads.ts";

export interface Listening extends Access {
  readonly host: string;
  readonly port: number;
  readonly mostBytes: number;
}

const SHORTEST_TOKEN = 16;

/** Returns its address, and serves until the process ends. */
export async function serve(
  settings: Settings,
  { host, port, mostBytes, token, hostnames }: Listening,
): Promise<string> {
  const isExposed = !isLoopback(host) || hostnames.length > 0;
  if (isExposed && (token?.length ?? 0) < SHORTEST_TOKEN)
    throw new InputError(
      `Others could reach this server, so it needs a token. Set LOTSMAN_TOKEN to a secret of ${SHORTEST_TOKEN} characters or more.`,
    );
  const access = {
    token,
    hostnames: (isExposed ? [...hostnames, host, hostname()] : []).map((name) => name.toLowerCase()),
  };
  const views = new Process("views", settings);
  const verdicts = new Process("verdicts", settings);
  const app = appOf({ settings, access, views, verdicts, jobs: new Jobs(settings), uploads: new Uploads(mostBytes) });
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }).listen(port, host);
  await once(server, "listening").catch((cause: unknown) => {
    const why =
      codeOf(cause) === "EADDRINUSE"
        ? "it is taken. Choose another with --port."
        : `${causeOf(cause)} Check --host and --port.`;
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${why}`, { cause });
  });
  // Starts the reader, so that the first view need not wait for it. A fault will be met again there.
  views.call("ablations").catch(() => {});
  return `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
