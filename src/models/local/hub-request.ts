import { InputError } from "../../errors.ts";

const mostRedirects = 10;

export interface HubAnswer {
  readonly response: Response;
  /** SHA-256 for a large file, Git's blob hash for a small one. Mirrors often state none. */
  readonly statedHash: string | undefined;
}

/** Follows redirects itself, because the hub states a file's hash on the redirect, which `fetch` would hide. */
export async function requestFile(repository: string, file: string): Promise<HubAnswer> {
  const hub = endpoint();
  let url = new URL(`${repository}/resolve/main/${file}`, hub);
  let statedHash: string | undefined;
  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    const response = await fetch(url, { redirect: "manual", headers: url.origin === hub.origin ? credentials() : {} });
    statedHash ??= response.headers.get("x-linked-etag")?.match(/\b([0-9a-f]{64}|[0-9a-f]{40})\b/)?.[0];
    const location = response.headers.get("location");
    if (location === null || response.ok) return { response, statedHash };
    await response.body?.cancel();
    url = new URL(location, url);
  }
  throw new Error(`more than ${mostRedirects} redirects`);
}

// Both settings are checked here because `fetch` would quote a bad one, secret and all, in its error.

function endpoint(): URL {
  const address = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/?$/, "/");
  if (/^https?:\/\/[^/@]+\//.test(address) && URL.canParse(address)) return new URL(address);
  throw new InputError("HF_ENDPOINT must be an http or https address with no password, like https://huggingface.co.");
}

function credentials(): Record<string, string> {
  const token = process.env.HF_TOKEN?.trim();
  if (!token) return {};
  if (/^[!-~]+$/.test(token)) return { authorization: `Bearer ${token}` };
  throw new InputError("HF_TOKEN holds a space, a line break or a non-ASCII character. Copy the token again.");
}
