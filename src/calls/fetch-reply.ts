// One request to a service that answers in JSON, and what its status means.
import { CallError, type Trouble } from "./errors.ts";
import { fetchDirectly, parseJson, unreachable, waitAskedBy } from "./http.ts";

export interface Reply {
  readonly status: number;
  readonly text: string;
  /** Undefined if the text is not JSON. */
  readonly body: unknown;
  /** How long the server asked us to wait. */
  readonly waitMs: number | undefined;
}

/** Throws only where no reply came. The error has the server's origin alone, since the rest may hold a key. */
export async function fetchReply(name: string, url: URL, init: RequestInit): Promise<Reply> {
  try {
    const response = await fetchDirectly(url, init);
    const text = await response.text();
    const waitMs = waitAskedBy(Object.fromEntries(response.headers));
    return { status: response.status, text, body: parseJson(text), waitMs };
  } catch (error) {
    throw unreachable(name, url.origin, error);
  }
}

/** A status that blames neither the server nor this one request is the `trouble` given, and is told with `mend`. */
export function faultOfStatus({ status, waitMs }: Reply, fact: string, trouble: Trouble, mend: string): CallError {
  if (status === 429) return new CallError("busy", fact, { waitMs });
  if (status === 408 || status >= 500) return new CallError("passing", fact, { waitMs });
  if (status === 400 || status === 422) return new CallError("refused", fact);
  return new CallError(trouble, `${fact} ${mend}`);
}
