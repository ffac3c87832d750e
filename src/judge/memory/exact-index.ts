import { mapInSteps, type Steps } from "../../learning/steps.ts";
import type { SparseVector } from "../../models/embedder.ts";
import { addCosines, indexVectors, type VectorIndex } from "../../models/vector-index.ts";
import { hashOf } from "../../text/hash.ts";
import type { Outline } from "./example.ts";

/** How the indexed queries resemble one query. It holds until any index is asked again. */
export interface Likenesses {
  /** From 0 to 1: half by vector, which sees spelling or meaning, and half by the words that matter. */
  of(row: number): number;
  /** In order, the rows that are at least so alike. */
  above(least: number): number[];
  /** Of the rows that share a title or a rubric, those that may be the likest. */
  among(rows: readonly number[], shared: string): readonly number[];
}

/** Measures every row, so its time grows with the memory. */
export interface ExactIndex {
  readonly kind: "exact";
  readonly size: number;
  readonly byVector: VectorIndex;
  readonly byTerms: VectorIndex;
}

// Reused between calls: a fit asks once for every example, and two new arrays each time would cost more than the search.
let [byVector, byTerms] = [new Float32Array(), new Float32Array()];

export function* exactIndexOf(outlines: readonly Outline[]): Steps<ExactIndex> {
  return {
    kind: "exact",
    size: outlines.length,
    byVector: yield* indexVectors(outlines.map(({ vectors }) => vectors.query)),
    byTerms: yield* indexVectors(yield* mapInSteps(outlines, termVectorOf)),
  };
}

export function exactLikenesses(index: ExactIndex, outline: Outline): Likenesses {
  const { size } = index;
  if (byVector.length < size) [byVector, byTerms] = [new Float32Array(size), new Float32Array(size)];
  const [first, second] = [byVector.fill(0, 0, size), byTerms.fill(0, 0, size)];
  addCosines(index.byVector, outline.vectors.query, first);
  addCosines(index.byTerms, termVectorOf(outline), second);
  const of = (row: number): number => Math.fround(((first[row] ?? 0) + (second[row] ?? 0)) / 2);
  return {
    of,
    among: (rows) => rows,
    above(least) {
      const rows: number[] = [];
      for (let row = 0; row < size; row++) if (of(row) >= least) rows.push(row);
      return rows;
    },
  };
}

export function termVectorOf({ terms }: Outline): SparseVector {
  const length = Math.hypot(...terms.map(({ rarity }) => rarity));
  const parts = terms.map(({ word, rarity }) => ({ dimension: hashOf(word.stem) >>> 2, value: rarity / length }));
  parts.sort((a, b) => a.dimension - b.dimension);
  return {
    dimensions: new Int32Array(parts.map(({ dimension }) => dimension)),
    values: new Float32Array(parts.map(({ value }) => value)),
  };
}
