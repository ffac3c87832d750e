import { AnswerCache, type AnswerStore, keyOf } from "../calls/cache.ts";
import { CallError, Deferred, Stop } from "../calls/errors.ts";
import { parseUrl } from "../calls/http.ts";
import type { Ledger } from "../calls/ledger.ts";
import { type Price, priced, unknownCost } from "../calls/prices.ts";
import { type Pace, Service, secondsSince } from "../calls/service.ts";
import { InputError } from "../errors.ts";
import type { Found, SearchProvider } from "./search.ts";
import { searxng } from "./searxng.ts";
import { tavily } from "./tavily.ts";

export function openSearchProvider(name: string, searchUrl: string | undefined): SearchProvider {
  const url = searchUrl === undefined ? undefined : parseUrl(searchUrl, "--search-url");
  if (name === "tavily") return tavily(url);
  if (name !== "searxng")
    throw new InputError(`There is no search "${name}". Choose tavily, searxng or recorded:FILE.`);
  if (url === undefined) throw new InputError("SearXNG needs its address. Add --search-url http://localhost:8888.");
  return searxng(url);
}

interface SearcherOptions {
  readonly store: AnswerStore;
  readonly ledger: Ledger;
  readonly pace: Pace;
  readonly price?: Price | undefined;
  /** Told of each search that the cache cannot answer, which is then not made. */
  readonly defer?: (() => void) | undefined;
}

/** The provider behind the cache, the budget and the retries. */
export function searcherOf(provider: SearchProvider, options: SearcherOptions): (query: string) => Promise<Found> {
  const { store, ledger, pace, price = provider.price, defer } = options;
  if (provider.lacks && !defer) throw new InputError(provider.lacks);
  if (ledger.budget !== undefined && !price) throw unknownCost(provider.name, "USD");
  const cache = new AnswerCache<Omit<Found, "costUsd">>(store, ledger);
  const service = new Service(provider.name, ledger, pace);
  const bill = priced({ inputTokens: 0, outputTokens: 0, costUsd: null }, price);
  const search = (query: string): Promise<Omit<Found, "costUsd">> =>
    cache.get(keyOf(provider.id, query), async () => {
      if (defer) {
        defer();
        throw new Deferred("The search has not been made yet.");
      }
      try {
        const { results, seconds } = await service.call(
          () => bill.costUsd ?? undefined,
          async (signal) => {
            const sentAt = performance.now();
            return { results: await provider.search(query, signal), seconds: secondsSince(sentAt), bill };
          },
        );
        ledger.count("searches");
        return { results, seconds };
      } catch (error) {
        throw error instanceof CallError && error.trouble === "gone" ? ledger.stop(new Stop(error.message)) : error;
      }
    });
  return async (query) => ({ ...(await search(query)), costUsd: bill.costUsd });
}
