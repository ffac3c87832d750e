import type { Steps } from "../../learning/steps.ts";

const LISTS_A_ROW = 16;

/** For each hashed key, the first rows that have it. Millions of keys fit in two arrays, at the price that now and then two share a list. */
export interface Shortlists {
  readonly mask: number;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
}

export function* shortlistsOf<Item extends { row: number }>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly number[],
  longest: number,
): Steps<Shortlists> {
  const mask = 2 ** Math.ceil(Math.log2(LISTS_A_ROW * items.length + 1)) - 1;
  const lengths = new Uint16Array(mask + 1);
  const entries: number[] = [];
  for (const item of items) {
    for (const key of keysOf(item)) {
      const length = lengths[key & mask] ?? 0;
      if (length === longest) continue;
      lengths[key & mask] = length + 1;
      entries.push(key & mask, item.row);
    }
    yield;
  }
  // Each list is filled from its end, which leaves its start behind.
  const [starts, rows] = [new Int32Array(mask + 2), new Int32Array(entries.length / 2)];
  for (let list = 0; list < starts.length; list++)
    starts[list] = (list > 0 ? (starts[list - 1] ?? 0) : 0) + (lengths[list] ?? 0);
  for (let at = 0; at < entries.length; at += 2) {
    const list = entries[at] ?? 0;
    starts[list] = (starts[list] ?? 0) - 1;
    rows[starts[list] ?? 0] = entries[at + 1] ?? 0;
  }
  return { mask, starts, rows };
}

/** Each once, in order. */
export function rowsFor({ mask, starts, rows }: Shortlists, keys: readonly number[]): number[] {
  const found: number[] = [];
  for (const key of keys) {
    const list = key & mask;
    for (let at = starts[list] ?? 0; at < (starts[list + 1] ?? 0); at++) found.push(rows[at] ?? 0);
  }
  const distinct: number[] = [];
  for (const row of new Int32Array(found).sort()) if (row !== distinct[distinct.length - 1]) distinct.push(row);
  return distinct;
}
