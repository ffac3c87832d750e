import { z } from "zod";
import { CallError } from "../calls/errors.ts";
import { fetchDirectly, parseJson, unreachable, waitAskedBy } from "../calls/http.ts";
import { MOST_RESULTS, type SearchResult } from "./search.ts";

export interface SearchAnswer {
  readonly status: number;
  readonly text: string;
  readonly body: unknown;
  readonly waitMs: number | undefined;
}

/** Tavily and SearXNG agree on these. */
const resultsSchema = z.object({
  results: z.array(z.object({ url: z.string().nullish(), title: z.string().nullish(), content: z.string().nullish() })),
});

export async function request(name: string, url: URL, init: RequestInit): Promise<SearchAnswer> {
  try {
    const response = await fetchDirectly(url, init);
    const text = await response.text();
    const waitMs = waitAskedBy(Object.fromEntries(response.headers));
    return { status: response.status, text, body: parseJson(text), waitMs };
  } catch (error) {
    throw unreachable(name, url.origin, error);
  }
}

/** Throws for any answer but a list of results. `said` is the server's reason. */
export function resultsIn(name: string, { status, body, waitMs }: SearchAnswer, said: string): SearchResult[] {
  const results = resultsSchema.safeParse(body).data?.results;
  if (status === 200 && results) {
    return results.slice(0, MOST_RESULTS).map(({ url, title, content }) => ({
      url: url && /^https?:\/\//i.test(url) ? url : null,
      title: title ?? "",
      text: content ?? "",
    }));
  }
  const fact = `${name} answered ${status}: ${said}`;
  if (status === 200) throw new CallError("passing", `${name} answered with no list of results. Check --search-url.`);
  if (status === 429) throw new CallError("busy", fact, { waitMs });
  if (status === 408 || status >= 500) throw new CallError("passing", fact, { waitMs });
  if (status === 400 || status === 422) throw new CallError("refused", fact);
  throw new CallError("gone", `${fact} Check --search-url.`);
}
