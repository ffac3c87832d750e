import type { IncomingMessage } from "node:http";
import { fetchDirectly } from "./http.ts";

export interface Posted {
  readonly status: number;
  /** Their names are in lower case. */
  readonly headers: Record<string, string>;
  /** Undefined if the body broke off. */
  readonly text: string | undefined;
}

/** Present once the process has used fetch, or has given it a proxy. */
const FETCH_IS_SET_UP = Symbol.for("undici.globalDispatcher.1");

/**
 * Sends JSON, and follows no redirect. Node's own client takes a fraction of the processor time that fetch does, which tells at hundreds of calls a
 * second; but whatever a program has set up for fetch must hold here too.
 */
export async function postJson(
  url: string,
  json: unknown,
  own: Record<string, string>,
  signal: AbortSignal,
): Promise<Posted> {
  const [body, headers] = [
    JSON.stringify(json),
    { "content-type": "application/json", "user-agent": "lotsman", ...own },
  ];
  if (FETCH_IS_SET_UP in globalThis) {
    const response = await fetchDirectly(url, { method: "POST", headers, body, signal });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      text: await response.text().catch(() => undefined),
    };
  }
  const { request } = process.getBuiltinModule(url.startsWith("https:") ? "node:https" : "node:http");
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method: "POST", headers, signal }, resolve).on("error", reject).end(body);
  });
  const text = await new Promise<string | undefined>((resolve) => {
    const chunks: Buffer[] = [];
    response.on("data", (chunk) => chunks.push(chunk)).on("error", () => {});
    response.on("close", () => resolve(response.complete ? Buffer.concat(chunks).toString() : undefined));
  });
  return { status: response.statusCode ?? 0, headers: response.headers as Record<string, string>, text };
}
