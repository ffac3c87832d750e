/** Makes one vector of a text's token vectors. Only its direction counts, so a sum serves for a mean. */
type Pool = (tokens: readonly Float32Array[], width: number) => Float32Array;

function weightedSum(weightOf: (position: number, count: number) => number): Pool {
  return (tokens, width) => {
    const sum = new Float32Array(width);
    for (const [position, token] of tokens.entries()) {
      const weight = weightOf(position, tokens.length);
      for (let index = 0; index < width; index++) sum[index] = (sum[index] ?? 0) + weight * (token[index] ?? 0);
    }
    return sum;
  };
}

/** By sentence-transformers' names. */
const pools = {
  mean: weightedSum(() => 1),
  mean_sqrt_len: weightedSum(() => 1),
  weightedmean: weightedSum((position) => position + 1),
  cls: weightedSum((position) => Number(position === 0)),
  lasttoken: weightedSum((position, count) => Number(position === count - 1)),
  max: (tokens, width) =>
    new Float32Array(width).map((_, index) => Math.max(...tokens.map((token) => token[index] ?? 0))),
} satisfies Record<string, Pool>;

export type Pooling = keyof typeof pools;

export function isPooling(name: string): name is Pooling {
  return Object.hasOwn(pools, name);
}

/** A text's vector, of length 1, from its token vectors laid end to end. */
export function pool(pooling: Pooling, tokens: Float32Array, width: number): Float32Array {
  const vector = pools[pooling](rowsOf(tokens, width), width);
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  return length === 0 ? vector : vector.map((value) => value / length);
}

export function rowsOf(values: Float32Array, width: number): Float32Array[] {
  return Array.from({ length: values.length / width }, (_, row) => values.subarray(row * width, (row + 1) * width));
}
