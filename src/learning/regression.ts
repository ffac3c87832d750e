import { minimise } from "./minimise.ts";

/** Named numbers. One that is missing is 0. */
export type Features = ReadonlyMap<string, number>;

/**
 * Logistic regression for ordered grades. The features add up to one score, and a grade's logit is its bias plus the
 * score times its height on the scale. With two grades this is the ordinary kind.
 */
export interface Regression {
  readonly weights: ReadonlyMap<string, number>;
  readonly grades: readonly FittedGrade[];
}

export interface FittedGrade {
  readonly grade: number;
  /** From -0.5 for the lowest grade of the scale to 0.5 for the highest. */
  readonly height: number;
  readonly bias: number;
}

export interface Sample {
  readonly features: Features;
  readonly grade: number;
}

export interface Firmness {
  readonly ofWeight: (feature: string) => number;
  readonly ofBias: number;
}

/** In the order of `regression.grades`. */
export function predict({ weights, grades }: Regression, features: Features): number[] {
  let score = 0;
  for (const [name, value] of features) score += value * (weights.get(name) ?? 0);
  return softmax(grades.map(({ bias, height }) => bias + height * score));
}

/** Moves `start` towards the samples. A weight pays `firmness × distance² / 2` for leaving where it started. */
export function fitRegression(
  start: Regression,
  samples: readonly Sample[],
  { ofWeight, ofBias }: Firmness,
): Regression {
  const { grades } = start;
  const names = [...new Set([...start.weights.keys(), ...samples.flatMap(({ features }) => [...features.keys()])])];
  // The point being fitted holds the biases, then the weights.
  const slots = new Map(names.map((name, at) => [name, grades.length + at]));
  const origin = Float64Array.from([
    ...grades.map(({ bias }) => bias),
    ...names.map((name) => start.weights.get(name) ?? 0),
  ]);
  const firmness = Float64Array.from([...grades.map(() => ofBias), ...names.map(ofWeight)]);
  const rows = samples.map(({ features, grade }) => ({
    truth: grades.findIndex((fitted) => fitted.grade === grade),
    slots: Int32Array.from(features.keys(), (name) => slots.get(name) ?? 0),
    values: Float64Array.from(features.values()),
  }));

  const best = minimise((point, gradient) => {
    let loss = 0;
    for (let slot = 0; slot < point.length; slot++) {
      const distance = (point[slot] ?? 0) - (origin[slot] ?? 0);
      gradient[slot] = (firmness[slot] ?? 0) * distance;
      loss += ((gradient[slot] ?? 0) * distance) / 2;
    }
    for (const row of rows) loss += addLogLoss(row, grades, point, gradient);
    return loss;
  }, origin);

  return {
    weights: new Map([...slots].map(([name, slot]) => [name, best[slot] ?? 0])),
    grades: grades.map((grade, slot) => ({ ...grade, bias: best[slot] ?? 0 })),
  };
}

/** Returns one sample's loss, and adds its part to the gradient. */
function addLogLoss(
  { truth, slots, values }: { truth: number; slots: Int32Array; values: Float64Array },
  grades: readonly FittedGrade[],
  point: Float64Array,
  gradient: Float64Array,
): number {
  let score = 0;
  for (let at = 0; at < slots.length; at++) score += (point[slots[at] ?? 0] ?? 0) * (values[at] ?? 0);
  const probabilities = softmax(grades.map(({ height }, slot) => (point[slot] ?? 0) + height * score));
  let scoreError = 0;
  grades.forEach(({ height }, slot) => {
    const error = (probabilities[slot] ?? 0) - Number(slot === truth);
    gradient[slot] = (gradient[slot] ?? 0) + error;
    scoreError += error * height;
  });
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at] ?? 0;
    gradient[slot] = (gradient[slot] ?? 0) + scoreError * (values[at] ?? 0);
  }
  return -Math.log(probabilities[truth] ?? 0);
}

export function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - highest));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}
