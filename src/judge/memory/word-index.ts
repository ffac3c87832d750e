import { mapInSteps, type Steps } from "../../learning/steps.ts";
import type { SparseVector } from "../../models/embedder.ts";
import { hashOf } from "../../text/hash.ts";
import { fold } from "../../text/words.ts";
import { type Likenesses, termVectorOf } from "./exact-index.ts";
import type { Outline } from "./example.ts";
import { rowsFor, type Shortlists, shortlistsOf } from "./shortlists.ts";

/** Of a list for some words, and of one for a word with a title or a rubric. */
const LONGEST = { ofWords: 100, ofShared: 12 };
/** No more of one query's rows could be recalled, and more would only crowd the others out. */
const ROWS_A_QUERY = 30;
const MOST_COMBINED = 6;
const SLOTS = 4096;

/**
 * Measures only the rows that share words with the query, so its time hardly grows with the memory. Each word, pair and triple of words has a
 * short list of the queries that have it, the briefest first: of two that share the same words, the briefer is the liker. For sparse vectors only.
 */
export interface WordIndex {
  readonly kind: "words";
  readonly byWords: Shortlists;
  readonly byShared: Shortlists;
  /** Each row's two vectors, end to end in one array, which is far quicker to walk than an array for each. */
  readonly starts: Int32Array;
  readonly dimensions: Int32Array;
  readonly values: Float32Array;
}

/** The asked query's vectors, as a hash table. */
const asked = { dimensions: new Int32Array(SLOTS), values: new Float32Array(SLOTS) };

export function* wordIndexOf(outlines: readonly Outline[]): Steps<WordIndex> {
  const size = outlines.reduce(
    (sum, { vectors, terms }) => sum + (vectors.query as SparseVector).values.length + terms.length,
    0,
  );
  const [starts, dimensions, values] = [
    new Int32Array(outlines.length + 1),
    new Int32Array(size),
    new Float32Array(size),
  ];
  let end = 0;
  for (const [row, outline] of outlines.entries()) {
    forEachPart(outline, (dimension, value) => {
      dimensions[end] = dimension;
      values[end++] = value;
    });
    starts[row + 1] = end;
    yield;
  }

  const briefestFirst = yield* mapInSteps(outlines.entries(), ([row, outline]) => ({
    outline,
    row,
    bulk: bulkOf(outline),
  }));
  briefestFirst.sort((a, b) => a.bulk - b.bulk);
  const listed = new Map<string, number>();
  const uncrowded = briefestFirst.filter(({ outline: { family } }) => {
    listed.set(family, (listed.get(family) ?? 0) + 1);
    return (listed.get(family) ?? 0) <= ROWS_A_QUERY;
  });
  const byWords = yield* shortlistsOf(uncrowded, ({ outline }) => combinationsOf(outline), LONGEST.ofWords);
  const byShared = yield* shortlistsOf(
    briefestFirst,
    ({ outline }) => [outline.title, outline.rubric].flatMap((shared) => keysWith(fold(shared), outline)),
    LONGEST.ofShared,
  );
  return { kind: "words", byWords, byShared, starts, dimensions, values };
}

export function likenessesByWords(index: WordIndex, outline: Outline): Likenesses {
  asked.values.fill(0);
  forEachPart(outline, (dimension, value) => {
    const slot = slotOf(dimension);
    asked.dimensions[slot] = dimension;
    asked.values[slot] = (asked.values[slot] ?? 0) + value;
  });
  const known = new Map<number, number>();
  const of = (row: number): number => {
    const likeness = known.get(row) ?? measure(index, row);
    known.set(row, likeness);
    return likeness;
  };
  const alike = rowsFor(index.byWords, combinationsOf(outline));
  return {
    of,
    above: (least) => alike.filter((row) => of(row) >= least),
    among: (rows, shared) => {
      if (rows.length <= 2 * LONGEST.ofShared) return rows;
      const likely = [...rowsFor(index.byShared, keysWith(shared, outline)), ...rows.slice(0, LONGEST.ofShared)];
      return [...new Set(likely)].filter((row) => holds(rows, row)).sort((a, b) => a - b);
    },
  };
}

function measure({ starts, dimensions, values }: WordIndex, row: number): number {
  let sum = 0;
  for (let at = starts[row] ?? 0, end = starts[row + 1] ?? 0; at < end; at++)
    sum += (values[at] ?? 0) * (asked.values[slotOf(dimensions[at] ?? 0)] ?? 0);
  return sum / 2;
}

/** Its own, or else a free one. A query has far fewer dimensions than there are slots. */
function slotOf(dimension: number): number {
  const { dimensions, values } = asked;
  let slot = dimension & (SLOTS - 1);
  while (values[slot] !== 0 && dimensions[slot] !== dimension) slot = (slot + 1) & (SLOTS - 1);
  return slot;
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
