import type { Vector } from "./embedder.ts";

/** Exact cosines of one vector with many. It is kept by dimension, so a sparse vector visits only its own. */
export class VectorIndex {
  readonly #size: number;
  readonly #columns = new Map<number, { rows: number[]; values: number[] }>();

  constructor(vectors: readonly Vector[]) {
    this.#size = vectors.length;
    vectors.forEach((vector, row) => {
      forEachDimension(vector, (dimension, value) => {
        const column = this.#columns.get(dimension) ?? { rows: [], values: [] };
        column.rows.push(row);
        column.values.push(value);
        this.#columns.set(dimension, column);
      });
    });
  }

  /** In the order of the indexed vectors. */
  cosines(vector: Vector): Float32Array {
    const cosines = new Float32Array(this.#size);
    forEachDimension(vector, (dimension, value) => {
      const column = this.#columns.get(dimension);
      if (!column) return;
      const { rows, values } = column;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at] ?? 0;
        cosines[row] = (cosines[row] ?? 0) + value * (values[at] ?? 0);
      }
    });
    return cosines;
  }
}

/** Cosines with one vector, for asking many times. */
export function cosineWith(vector: Vector): (other: Vector) => number {
  if (vector instanceof Float32Array) return (other) => dot(other, (dimension) => vector[dimension]);
  const values = new Map(vector.dimensions.map((dimension, at) => [dimension, vector.values[at]]));
  return (other) => dot(other, (dimension) => values.get(dimension));
}

function dot(vector: Vector, valueAt: (dimension: number) => number | undefined): number {
  let sum = 0;
  forEachDimension(vector, (dimension, value) => {
    sum += value * (valueAt(dimension) ?? 0);
  });
  return sum;
}

function forEachDimension(vector: Vector, visit: (dimension: number, value: number) => void): void {
  if (vector instanceof Float32Array) for (let at = 0; at < vector.length; at++) visit(at, vector[at] ?? 0);
  else for (let at = 0; at < vector.values.length; at++) visit(vector.dimensions[at] ?? 0, vector.values[at] ?? 0);
}
