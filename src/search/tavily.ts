import { z } from "zod";
import { Stop } from "../calls/errors.ts";
import { fetchReply } from "../calls/fetch-reply.ts";
import { keyIn, quote, withoutKey } from "../calls/http.ts";
import { shorten } from "../text/tokens.ts";
import { resultsIn } from "./results.ts";
import { MOST_RESULTS, type SearchProvider } from "./search.ts";

const USUAL_URL = "https://api.tavily.com";
const LONGEST_QUERY = 400;
const errorSchema = z.object({ detail: z.object({ error: z.string() }) });

export function tavily(url = USUAL_URL): SearchProvider {
  const key = keyIn("TAVILY_API_KEY");
  const needsKey = url === USUAL_URL && !key;
  return {
    name: "tavily",
    id: `tavily ${url}`,
    lacks: needsKey ? "Tavily needs a key. Set TAVILY_API_KEY in the environment or in .env." : undefined,
    async search(query, signal) {
      const reply = await fetchReply("Tavily", new URL(url.replace(/(\/search)?$/, "/search")), {
        method: "POST",
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({
          query: shorten(query, LONGEST_QUERY),
          search_depth: "basic",
          max_results: MOST_RESULTS,
        }),
        signal,
      });
      const { status, body, text } = reply;
      const said = quote(withoutKey(errorSchema.safeParse(body).data?.detail.error ?? text, key));
      if (status === 401) throw new Stop(`Tavily answered 401: ${said} Check TAVILY_API_KEY.`);
      if ([402, 432, 433].includes(status)) {
        throw new Stop(`Tavily answered ${status}: ${said} Raise the plan's limit, or add --no-search.`);
      }
      return resultsIn("Tavily", reply, said);
    },
  };
}
