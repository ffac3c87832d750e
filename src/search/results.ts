import { z } from "zod";
import { CallError } from "../calls/errors.ts";
import { faultOfStatus, type Reply } from "../calls/fetch-reply.ts";
import { MOST_RESULTS, type SearchResult } from "./search.ts";

/** Tavily and SearXNG agree on these. */
const resultsSchema = z.object({
  results: z.array(z.object({ url: z.string().nullish(), title: z.string().nullish(), content: z.string().nullish() })),
});

/** Throws for any reply but a list of results. `said` is the server's reason. */
export function resultsIn(name: string, reply: Reply, said: string): SearchResult[] {
  const { status, body } = reply;
  const results = resultsSchema.safeParse(body).data?.results;
  if (status === 200 && results) {
    return results.slice(0, MOST_RESULTS).map(({ url, title, content }) => ({
      url: url && /^https?:\/\//i.test(url) ? url : null,
      title: title ?? "",
      text: content ?? "",
    }));
  }
  if (status === 200) throw new CallError("passing", `${name} answered with no list of results. Check --search-url.`);
  throw faultOfStatus(reply, `${name} answered ${status}: ${said}`, "gone", "Check --search-url.");
}
