import type { SparseVector } from "../../models/embedder.ts";
import { hashOf } from "../../text/hash.ts";
import { fold } from "../../text/words.ts";
import type { Outline } from "./example.ts";
import { type Likenesses, type QueryIndex, termVectorOf } from "./query-index.ts";
import { Shortlists } from "./shortlists.ts";

/** Of a list for some words, and of one for a word with a title or a rubric. */
const LONGEST = { ofWords: 100, ofShared: 12 };
/** No more of one query's rows could be recalled, and more would only crowd the others out. */
const ROWS_A_QUERY = 30;
const MOST_COMBINED = 6;
const SLOTS = 4096;

type Listed = { readonly outline: Outline; readonly row: number };

/**
 * Measures only the rows that share words with the query, so its time hardly grows with the memory. Each word, pair and triple of words has a
 * short list of the queries that have it, the briefest first: of two that share the same words, the briefer is the liker. For sparse vectors only.
 */
export class WordIndex implements QueryIndex {
  readonly #byWords: Shortlists<Listed>;
  readonly #byShared: Shortlists<Listed>;
  /** Each row's two vectors, end to end in one array, which is far quicker to walk than an array for each. */
  readonly #starts: Int32Array;
  readonly #dimensions: Int32Array;
  readonly #values: Float32Array;
  /** The asked query's vectors, as a hash table. */
  readonly #asked = { dimensions: new Int32Array(SLOTS), values: new Float32Array(SLOTS) };

  constructor(outlines: readonly Outline[]) {
    const size = outlines.reduce(
      (sum, { vectors, terms }) => sum + (vectors.query as SparseVector).values.length + terms.length,
      0,
    );
    [this.#starts, this.#dimensions, this.#values] = [
      new Int32Array(outlines.length + 1),
      new Int32Array(size),
      new Float32Array(size),
    ];
    let end = 0;
    outlines.forEach((outline, row) => {
      forEachPart(outline, (dimension, value) => {
        this.#dimensions[end] = dimension;
        this.#values[end++] = value;
      });
      this.#starts[row + 1] = end;
    });

    const briefestFirst = outlines
      .map((outline, row) => ({ outline, row, bulk: bulkOf(outline) }))
      .sort((a, b) => a.bulk - b.bulk);
    const listed = new Map<string, number>();
    const uncrowded = briefestFirst.filter(({ outline: { family } }) => {
      listed.set(family, (listed.get(family) ?? 0) + 1);
      return (listed.get(family) ?? 0) <= ROWS_A_QUERY;
    });
    this.#byWords = new Shortlists<Listed>(uncrowded, ({ outline }) => combinationsOf(outline), LONGEST.ofWords);
    this.#byShared = new Shortlists<Listed>(
      briefestFirst,
      ({ outline }) => [outline.title, outline.rubric].flatMap((shared) => keysWith(fold(shared), outline)),
      LONGEST.ofShared,
    );
  }

  likenessesTo(outline: Outline): Likenesses {
    const { dimensions, values } = this.#asked;
    values.fill(0);
    forEachPart(outline, (dimension, value) => {
      const slot = this.#slotOf(dimension);
      dimensions[slot] = dimension;
      values[slot] = (values[slot] ?? 0) + value;
    });
    const known = new Map<number, number>();
    const of = (row: number): number => {
      const likeness = known.get(row) ?? this.#measure(row);
      known.set(row, likeness);
      return likeness;
    };
    const alike = this.#byWords.rowsFor(combinationsOf(outline));
    return {
      of,
      above: (least) => alike.filter((row) => of(row) >= least),
      among: (rows, shared) => {
        if (rows.length <= 2 * LONGEST.ofShared) return rows;
        const likely = [...this.#byShared.rowsFor(keysWith(shared, outline)), ...rows.slice(0, LONGEST.ofShared)];
        return [...new Set(likely)].filter((row) => holds(rows, row)).sort((a, b) => a - b);
      },
    };
  }

  #measure(row: number): number {
    const [dimensions, values, asked] = [this.#dimensions, this.#values, this.#asked.values];
    let sum = 0;
    for (let at = this.#starts[row] ?? 0, end = this.#starts[row + 1] ?? 0; at < end; at++)
      sum += (values[at] ?? 0) * (asked[this.#slotOf(dimensions[at] ?? 0)] ?? 0);
    return sum / 2;
  }

  /** Its own, or else a free one. A query has far fewer dimensions than there are slots. */
  #slotOf(dimension: number): number {
    const { dimensions, values } = this.#asked;
    let slot = dimension & (SLOTS - 1);
    while (values[slot] !== 0 && dimensions[slot] !== dimension) slot = (slot + 1) & (SLOTS - 1);
    return slot;
  }
}

/** The terms' dimensions are made negative, to keep them apart from the embedder's. */
function forEachPart(outline: Outline, visit: (dimension: number, value: number) => void): void {
  const [vector, terms] = [outline.vectors.query as SparseVector, termVectorOf(outline)];
  for (let at = 0; at < vector.values.length; at++) visit(vector.dimensions[at] ?? 0, vector.values[at] ?? 0);
  for (let at = 0; at < terms.values.length; at++) visit(~(terms.dimensions[at] ?? 0), terms.values[at] ?? 0);
}

/** About the squared lengths of its two vectors, before they were scaled to 1. */
function bulkOf({ family, terms }: Outline): number {
  const byVector = family.split(" ").reduce((sum, stem) => sum + Math.min(1, stem.length / 4) ** 2, 0);
  return byVector / 4 + terms.reduce((sum, { rarity }) => sum + rarity ** 2, 0);
}

/** The rarest terms first, then the other words but the prepositions. */
function keysOf({ family, terms }: Outline): number[] {
  const rarestFirst = terms.toSorted((a, b) => b.rarity - a.rarity).map(({ word }) => word.stem);
  return [...new Set([...rarestFirst, ...family.split(" ").filter((stem) => stem.length > 2)])].map(hashOf);
}

/** A sum is the same in any order of the words. */
function combinationsOf(outline: Outline): number[] {
  const words = keysOf(outline);
  const [combined, keys] = [words.slice(0, MOST_COMBINED), [...words]];
  combined.forEach((first, at) => {
    combined.slice(at + 1).forEach((second, further, rest) => {
      keys.push(first + second);
      for (const third of rest.slice(further + 1)) keys.push(first + second + third);
    });
  });
  return keys;
}

function keysWith(shared: string, outline: Outline): number[] {
  const own = hashOf(shared);
  return keysOf(outline).map((word) => word + own);
}

function holds(ascending: readonly number[], wanted: number): boolean {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? 0) < wanted) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === wanted;
}
