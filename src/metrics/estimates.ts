import type { Interval } from "./intervals.ts";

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
  if (freedom < 1) return { value, interval: null };
  const reach = studentQuantile(freedom) * Math.sqrt(variance);
  return { value, interval: [value - reach, value + reach] };
}

/** The 97.5% point of Student's t. Past the table, Fisher's series is right to three places. */
export function studentQuantile(freedom: number): number {
  const series =
    1.959964 + 2.372272 / freedom + 2.822499 / freedom ** 2 + 2.55585 / freedom ** 3 + 1.589534 / freedom ** 4;
  return [12.7062, 4.3027, 3.1824, 2.7764][Math.floor(freedom) - 1] ?? series;
}
