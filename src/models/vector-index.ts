import type { Vector } from "./embedder.ts";

/** Exact cosines of one vector with many. It is kept by dimension, so a sparse vector visits only its own. */
export class VectorIndex {
  readonly #size: number;
  readonly #columns = new Map<number, { rows: Int32Array; values: Float32Array }>();

  constructor(vectors: readonly Vector[]) {
    this.#size = vectors.length;
    const columns = new Map<number, { rows: number[]; values: number[] }>();
    vectors.forEach((vector, row) => {
      forEachDimension(vector, (dimension, value) => {
        const column = columns.get(dimension) ?? { rows: [], values: [] };
        column.rows.push(row);
        column.values.push(value);
        columns.set(dimension, column);
      });
    });
    for (const [dimension, { rows, values }] of columns) {
      this.#columns.set(dimension, { rows: new Int32Array(rows), values: new Float32Array(values) });
    }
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

export function cosine(a: Vector, b: Vector): number {
  let sum = 0;
  if (a instanceof Float32Array && b instanceof Float32Array) {
    for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
    return sum;
  }
  if (a instanceof Float32Array || b instanceof Float32Array)
    throw new TypeError("These vectors are of two embedders.");
  for (let i = 0, j = 0; i < a.dimensions.length && j < b.dimensions.length; ) {
    const gap = (a.dimensions[i] ?? 0) - (b.dimensions[j] ?? 0);
    if (gap === 0) sum += (a.values[i] ?? 0) * (b.values[j] ?? 0);
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }
  return sum;
}

function forEachDimension(vector: Vector, visit: (dimension: number, value: number) => void): void {
  if (vector instanceof Float32Array) for (let at = 0; at < vector.length; at++) visit(at, vector[at] ?? 0);
  else for (let at = 0; at < vector.values.length; at++) visit(vector.dimensions[at] ?? 0, vector.values[at] ?? 0);
}
