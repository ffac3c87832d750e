/** Named numbers. One that is missing is 0. */
export type Features = ReadonlyMap<string, number>;

/** The same, with each name replaced by its id in some `FeatureNames`. */
export interface PackedFeatures {
  readonly ids: Int32Array;
  readonly values: Float64Array;
}

/** Many rows of features, end to end. Row N runs from `starts[N]` to `starts[N + 1]`. */
export interface FeatureMatrix extends PackedFeatures {
  readonly starts: Int32Array;
}

/** Numbers the names of features in the order that it meets them. An id never changes. */
export class FeatureNames {
  readonly #names: string[] = [];
  readonly #ids = new Map<string, number>();

  constructor(names: readonly string[] = []) {
    for (const name of names) this.add(name);
  }

  /** By id. */
  get all(): readonly string[] {
    return this.#names;
  }

  idOf(name: string): number | undefined {
    return this.#ids.get(name);
  }

  /** Returns its id, new or old. */
  add(name: string): number {
    let id = this.#ids.get(name);
    if (id === undefined) {
      id = this.#names.push(name) - 1;
      this.#ids.set(name, id);
    }
    return id;
  }

  pack(features: Features): PackedFeatures {
    const [ids, values] = [new Int32Array(features.size), new Float64Array(features.size)];
    let at = 0;
    features.forEach((value, name) => {
      ids[at] = this.add(name);
      values[at++] = value;
    });
    return { ids, values };
  }

  unpack(parts: readonly PackedFeatures[]): Features {
    const features = new Map<string, number>();
    for (const { ids, values } of parts)
      for (let at = 0; at < ids.length; at++) features.set(this.#names[ids[at] ?? 0] ?? "", values[at] ?? 0);
    return features;
  }
}

/** Each row is given in parts, which are joined. */
export function matrixOf(rows: readonly (readonly PackedFeatures[])[]): FeatureMatrix {
  let size = 0;
  for (const parts of rows) for (const { ids } of parts) size += ids.length;
  const matrix = { starts: new Int32Array(rows.length + 1), ids: new Int32Array(size), values: new Float64Array(size) };
  let end = 0;
  rows.forEach((parts, row) => {
    for (const { ids, values } of parts) {
      matrix.ids.set(ids, end);
      matrix.values.set(values, end);
      end += ids.length;
    }
    matrix.starts[row + 1] = end;
  });
  return matrix;
}

export function rowOf({ starts, ids, values }: FeatureMatrix, row: number): PackedFeatures {
  return { ids: ids.subarray(starts[row], starts[row + 1]), values: values.subarray(starts[row], starts[row + 1]) };
}
