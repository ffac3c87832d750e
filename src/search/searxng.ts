import { z } from "zod";
import { CallError, Stop } from "../calls/errors.ts";
import { fetchReply } from "../calls/fetch-reply.ts";
import { quote } from "../calls/http.ts";
import { FREE } from "../calls/prices.ts";
import { resultsIn } from "./results.ts";
import type { SearchProvider } from "./search.ts";

const enginesSchema = z.object({ unresponsive_engines: z.array(z.unknown()) });
/** SearXNG obeys a word that starts so: `!!` redirects, `!wp` picks an engine, `:fr` a language, `<3` a timeout. */
const COMMAND = /(?<=^|\s)[!:<]+/g;

export function searxng(url: string): SearchProvider {
  return {
    name: "searxng",
    id: `searxng ${url}`,
    price: FREE,
    async search(query, signal) {
      const address = new URL(url.replace(/(\/search)?$/, "/search"));
      address.search = String(new URLSearchParams({ q: query.replace(COMMAND, ""), format: "json" }));
      const reply = await fetchReply("SearXNG", address, { signal });
      if (reply.status === 403) {
        throw new Stop(`SearXNG at ${url} answered 403. Add json to search.formats in its settings.yml.`);
      }
      const results = resultsIn("SearXNG", reply, quote(reply.text));
      const failed = enginesSchema.safeParse(reply.body).data?.unresponsive_engines ?? [];
      if (results.length === 0 && failed.length > 0) {
        throw new CallError("passing", `SearXNG's engines did not answer: ${quote(failed.join("; "))}`);
      }
      return results;
    },
  };
}
