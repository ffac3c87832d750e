import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Context } from "../agent/command.ts";
import { LotsmanError, messageOf } from "../errors.ts";
import { codeOf } from "../formats/system-error.ts";
import { VERSION } from "../version.ts";
import { checkedAddresses, checkedUrl, type Resolver, systemResolver } from "./guard.ts";

export interface Fetched {
  /** After redirects. */
  readonly url: URL;
  readonly bytes: Buffer;
  readonly mediaType: string | undefined;
  readonly charset: string | undefined;
}

interface Settings {
  readonly resolve?: Resolver;
  readonly mostBytes?: number;
  /** For the whole: names, redirects and the body. */
  readonly seconds?: number;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = {
  "user-agent": `Lotsman/${VERSION}`,
  accept: "text/html, */*;q=0.8",
  "accept-encoding": "gzip, deflate, br",
};

export async function fetchPage(address: string, context: Context, settings: Settings = {}): Promise<Fetched> {
  const { resolve = systemResolver, mostBytes = 10e6, seconds = 20 } = settings;
  context.signal.throwIfAborted();
  let url = checkedUrl(address);
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const timer = setTimeout(end, seconds * 1000);
  context.signal.addEventListener("abort", end);
  // A name's look-up cannot be cancelled, only left behind.
  const ended = once(ending.signal, "abort").then(() => Promise.reject(ending.signal.reason));
  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const addresses = await Promise.race([checkedAddresses(url, context.allowedHosts, resolve), ended]);
      const response = await get(url, addresses, ending.signal);
      const { statusCode = 0, headers } = response;
      if (statusCode >= 200 && statusCode < 300) {
        const bytes = await bodyOf(response, mostBytes);
        ending.signal.throwIfAborted();
        return { url, bytes, ...typeOf(response) };
      }
      response.destroy();
      if (!REDIRECTS.includes(statusCode) || !headers.location) throw new Error(`it answered HTTP ${statusCode}`);
      // Node reads headers as Latin-1, and some servers send a Cyrillic path unescaped.
      url = checkedUrl(Buffer.from(headers.location, "latin1").toString(), url);
    }
    throw new Error(`it redirects more than ${MOST_REDIRECTS} times`);
  } catch (cause) {
    context.signal.throwIfAborted();
    if (cause instanceof LotsmanError) throw cause;
    const reason = ending.signal.aborted ? `it took over ${seconds} seconds` : reasonOf(cause, mostBytes);
    throw new LotsmanError(`Cannot read ${url.href}: ${reason}. Check the URL, or try another source.`, { cause });
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener("abort", end);
  }
}

/** A fresh connection to the addresses that were checked: asked again, the name could give others. */
function get(url: URL, addresses: readonly string[], signal: AbortSignal): Promise<IncomingMessage> {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_, options, done) =>
    setImmediate(() => done(null, options.all ? all : (all[0]?.address ?? ""), all[0]?.family));
  const client = url.protocol === "https:" ? https : http;
  return new Promise((resolve, reject) => {
    const request = client.get(url, { headers: HEADERS, agent: false, lookup, signal }, resolve);
    request.on("error", reject).on("close", () => reject(new Error("it closed the connection")));
  });
}

async function bodyOf(response: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > mostBytes) throw Object.assign(new Error(), { code: "ERR_BUFFER_TOO_LARGE" });
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  const encoding = response.headers["content-encoding"]?.toLowerCase() || "identity";
  const options = { maxOutputLength: mostBytes };
  if (encoding === "identity") return bytes;
  if (encoding === "br") return promisify(zlib.brotliDecompress)(bytes, options);
  // Some servers send deflate without zlib's header.
  if (encoding === "deflate" && (bytes[0] ?? 0) % 16 !== 8) return promisify(zlib.inflateRaw)(bytes, options);
  if (/^(deflate|(x-)?gzip)$/.test(encoding)) return promisify(zlib.unzip)(bytes, options);
  throw new Error("it is compressed in an unknown way");
}

function typeOf({ headers }: IncomingMessage): Pick<Fetched, "mediaType" | "charset"> {
  const type = headers["content-type"]?.toLowerCase() ?? "";
  return { mediaType: type.split(";")[0]?.trim() || undefined, charset: /charset\s*=\s*["']?([\w-]+)/.exec(type)?.[1] };
}

function reasonOf(error: unknown, mostBytes: number): string {
  const reasons: Record<string, string> = {
    ERR_BUFFER_TOO_LARGE: `it is over ${mostBytes / 1e6} MB`,
    ENOTFOUND: "there is no such host",
    EAI_AGAIN: "no name server answers",
    ECONNREFUSED: "it refuses connections",
    ECONNRESET: "it broke off",
  };
  return reasons[codeOf(error)] ?? messageOf(error instanceof AggregateError ? error.errors[0] : error);
}
