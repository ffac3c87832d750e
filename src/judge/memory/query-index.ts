import type { SparseVector, Vector } from "../../models/embedder.ts";
import { VectorIndex } from "../../models/vector-index.ts";
import { hashOf } from "../../text/hash.ts";
import type { Outline } from "./example.ts";

/** How the memory's queries resemble one query. It holds until the index is asked again. */
export interface Likenesses {
  /** From 0 to 1: half by vector, which sees spelling or meaning, and half by the words that matter. */
  of(row: number): number;
  /** In order, the rows that are at least so alike. */
  above(least: number): number[];
  /** Of the rows that share a title or a rubric, those that may be the likest. */
  among(rows: readonly number[], shared: string): readonly number[];
}

export interface QueryIndex {
  likenessesTo(outline: Outline): Likenesses;
}

/** Measures every row, so its time grows with the memory. */
export class ExactIndex implements QueryIndex {
  readonly #byVector: VectorIndex;
  readonly #byWords: VectorIndex;

  constructor(outlines: readonly Outline[]) {
    this.#byVector = new VectorIndex(outlines.map(({ vectors }) => vectors.query));
    this.#byWords = new VectorIndex(outlines.map(termVectorOf));
  }

  likenessesTo(outline: Outline): Likenesses {
    const likenesses = this.#byVector.cosines(outline.vectors.query);
    const byWords = this.#byWords.cosines(termVectorOf(outline));
    for (let row = 0; row < likenesses.length; row++)
      likenesses[row] = ((likenesses[row] ?? 0) + (byWords[row] ?? 0)) / 2;
    return {
      of: (row) => likenesses[row] ?? 0,
      among: (rows) => rows,
      above(least) {
        const rows: number[] = [];
        for (let row = 0; row < likenesses.length; row++) if ((likenesses[row] ?? 0) >= least) rows.push(row);
        return rows;
      },
    };
  }
}

export function isSparse(vector: Vector | undefined): vector is SparseVector {
  return vector !== undefined && !(vector instanceof Float32Array);
}

export function termVectorOf({ terms }: Outline): SparseVector {
  const length = Math.hypot(...terms.map(({ rarity }) => rarity));
  const parts = terms.map(({ word, rarity }) => ({ dimension: hashOf(word.stem) >>> 2, value: rarity / length }));
  parts.sort((a, b) => a.dimension - b.dimension);
  return {
    dimensions: Int32Array.from(parts, ({ dimension }) => dimension),
    values: Float32Array.from(parts, ({ value }) => value),
  };
}
