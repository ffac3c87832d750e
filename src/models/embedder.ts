/** The few dimensions that are not zero, in ascending order. */
export interface SparseVector {
  readonly dimensions: Int32Array;
  readonly values: Float32Array;
}

/** Of length 1, so that a dot product is a cosine; or all zeros, for a text with nothing to embed. */
export type Vector = Float32Array | SparseVector;

export interface Embedder<Made extends Vector = Vector> {
  /** Differs between any two models whose vectors cannot be compared. */
  readonly id: string;
  /** One vector a text, in order. */
  embed(texts: readonly string[]): Promise<Made[]>;
  /** Present where a vector is so cheap that it is best made when it is first needed. */
  readonly embedNow?: (text: string) => Made;
}
