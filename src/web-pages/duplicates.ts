import { fold } from "../text/words.ts";

const TRACKING = /^(utm_.*|gclid|gbraid|wbraid|fbclid|msclkid|yclid|ysclid|srsltid|_openstat|mc_cid|mc_eid)$/i;

/** The same for two URLs of one page. For comparing, not for fetching. */
export function urlKey(text: string): string {
  if (!URL.canParse(text)) return text;
  const { host, pathname, searchParams } = new URL(text);
  const query = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  return `${host.replace(/^www\./, "")}${pathname.replace(/\/$/, "")}?${query}`;
}

/** Punctuation stays, since "-1.5" is not "15". */
export function textKey(text: string): string {
  return fold(text).replace(/\s+/g, " ").trim();
}

/** The first item of each key. An item with no key is like no other. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => string | null): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const key = keyOf(item);
    return !key || (!seen.has(key) && seen.add(key));
  });
}
