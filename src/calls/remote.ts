import { VERSION } from "../version.ts";
import { CallError } from "./errors.ts";
import { fetchDirectly, parseJson, quote, unreachable, waitAskedBy, withoutKey } from "./http.ts";
import { Ledger } from "./ledger.ts";
import { Service } from "./service.ts";

export interface RemoteOptions {
  readonly signal: AbortSignal;
  /** What to do when it turns us away. */
  readonly mend: string;
  readonly backoffMs?: number | undefined;
}

const NO_BILL = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
const TIMEOUT_MS = 120_000;

/** A free service that answers in JSON: one request at a time, with retries, and its secrets kept out of errors. */
export class Remote {
  readonly secrets: string[] = [];
  readonly #name: string;
  readonly #options: RemoteOptions;
  readonly #service: Service;

  constructor(name: string, options: RemoteOptions) {
    this.#name = name;
    this.#options = options;
    const pace = { concurrency: 1, timeoutMs: TIMEOUT_MS, backoffMs: options.backoffMs ?? 250 };
    this.#service = new Service(name, new Ledger(), pace);
  }

  /** `read` may throw a CallError of its own. It returns undefined for a body of the wrong shape, which is asked for again. */
  async ask<Reply>(url: URL, init: RequestInit, read: (body: unknown) => Reply | undefined): Promise<Reply> {
    try {
      const send = async (signal: AbortSignal): Promise<{ reply: Reply; bill: typeof NO_BILL }> => {
        const reply = read(await this.#fetch(url, init, signal));
        if (reply === undefined) throw new CallError("passing", `${this.#name} sent a reply of an unknown shape.`);
        return { reply, bill: NO_BILL };
      };
      return (await this.#service.call(() => 0, send)).reply;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      throw new CallError(error.trouble, this.#hidden(error.message));
    }
  }

  #hidden(text: string): string {
    return this.secrets.reduce(withoutKey, text);
  }

  async #fetch(url: URL, init: RequestInit, timeout: AbortSignal): Promise<unknown> {
    const { signal, mend } = this.#options;
    const headers = { "user-agent": `lotsman/${VERSION}`, ...init.headers };
    const [response, text] = await fetchDirectly(url, { ...init, headers, signal: AbortSignal.any([signal, timeout]) })
      .then(async (response) => [response, await response.text()] as const)
      .catch((error: unknown) => {
        signal.throwIfAborted();
        throw unreachable(this.#name, url.origin, error);
      });
    if (response.ok) return parseJson(text);
    const { status } = response;
    const fact = `${this.#name} answered ${status}: ${quote(this.#hidden(text))}`;
    const waitMs = waitAskedBy(Object.fromEntries(response.headers));
    if (status === 429) throw new CallError("busy", fact, { waitMs });
    if (status === 408 || status >= 500) throw new CallError("passing", fact, { waitMs });
    throw new CallError("refused", status === 400 || status === 422 ? fact : `${fact} ${mend}`);
  }
}
