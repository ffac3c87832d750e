import type { Price } from "../calls/prices.ts";

export interface SearchResult {
  /** Null in a recording that kept none. */
  readonly url: string | null;
  readonly title: string;
  readonly text: string;
}

export interface Found {
  readonly results: SearchResult[];
  readonly seconds: number;
  readonly costUsd: number | null;
}

export interface SearchProvider {
  readonly name: string;
  /** Results are cached under it. */
  readonly id: string;
  /** Why it cannot be called, if it cannot. */
  readonly lacks?: string | undefined;
  readonly price?: Price | undefined;
  /** One try. An empty list means that the search worked and found nothing; a failure is a CallError or a Stop. */
  search(query: string, signal: AbortSignal): Promise<SearchResult[]>;
}

export const MOST_RESULTS = 8;
