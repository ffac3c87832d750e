import { hash } from "node:crypto";

/** Numbers from 0 up to 1, the same for the same seed everywhere. */
export function seeded(seed: number | string): () => number {
  return lehmer(1 + (hash("sha1", String(seed), "buffer").readUInt32BE() % 2147483646));
}

/** Lehmer's generator. `start` is from 1 to 2147483646. */
export function lehmer(start: number): () => number {
  let state = start;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** In an order that depends only on the seed and each item's key, so that adding items moves no others past each other. */
export function shuffled<Item>(items: Iterable<Item>, seed: number | string, keyOf: (item: Item) => string): Item[] {
  return Array.from(items, (item) => ({ item, order: hash("sha1", `${seed} ${keyOf(item)}`) }))
    .sort((a, b) => (a.order < b.order ? -1 : Number(a.order > b.order)))
    .map(({ item }) => item);
}
