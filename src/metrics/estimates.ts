import { type Interval, studentQuantile } from "./intervals.ts";

export interface Estimate {
  value: number;
  /** 95%. Null where there is too little to tell the spread from. */
  interval: Interval | null;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function covarianceOf(a: readonly number[], b: readonly number[] = a): number {
  const [meanA, meanB] = [meanOf(a), meanOf(b)];
  return a.reduce((sum, value, at) => sum + (value - meanA) * ((b[at] ?? 0) - meanB), 0) / (a.length - 1);
}

/** The mean of independent values, such as one for each query, with Student's interval. */
export function estimateOfMean(values: readonly number[]): Estimate {
  return estimateOf(meanOf(values), covarianceOf(values) / values.length, values.length - 1);
}

export function estimateOf(value: number, variance: number, freedom: number): Estimate {
  // Values that are all the same show no spread, which is not to say that there is none.
  if (freedom < 1 || !(variance > 1e-20)) return { value, interval: null };
  const reach = studentQuantile(freedom) * Math.sqrt(variance);
  return { value, interval: [value - reach, value + reach] };
}
