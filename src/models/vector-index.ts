import type { Steps } from "../learning/steps.ts";
import type { Vector } from "./embedder.ts";

/** Many vectors, kept by dimension, so that a sparse vector visits only its own. Plain data, which can be saved. */
export interface VectorIndex {
  /** By dimension. Column N runs from `starts[N]` to `starts[N + 1]` in `rows` and `values`. */
  readonly columns: ReadonlyMap<number, number>;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly values: Float32Array;
}

export function* indexVectors(vectors: readonly Vector[]): Steps<VectorIndex> {
  const columns = new Map<number, number>();
  const lengths: number[] = [];
  for (const vector of vectors) {
    forEachDimension(vector, (dimension) => {
      const column = columns.get(dimension) ?? columns.size;
      columns.set(dimension, column);
      lengths[column] = (lengths[column] ?? 0) + 1;
    });
    yield;
  }
  let size = 0;
  const starts = Int32Array.from([0, ...lengths], (length) => (size += length));
  const [ends, rows, values] = [starts.slice(), new Int32Array(size), new Float32Array(size)];
  for (const [row, vector] of vectors.entries()) {
    forEachDimension(vector, (dimension, value) => {
      const column = columns.get(dimension) ?? 0;
      const at = ends[column] ?? 0;
      rows[at] = row;
      values[at] = value;
      ends[column] = at + 1;
    });
    yield;
  }
  return { columns, starts, rows, values };
}

/** Adds the vector's exact cosine with each indexed one to that row of `sums`. */
export function addCosines({ columns, starts, rows, values }: VectorIndex, vector: Vector, sums: Float32Array): void {
  forEachDimension(vector, (dimension, value) => {
    const column = columns.get(dimension);
    if (column === undefined) return;
    for (let at = starts[column] ?? 0, end = starts[column + 1] ?? 0; at < end; at++) {
      const row = rows[at] ?? 0;
      sums[row] = (sums[row] ?? 0) + value * (values[at] ?? 0);
    }
  });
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
