import { accuracyOf } from "../../metrics/agreement.ts";
import type { Interval } from "../../metrics/intervals.ts";

/** A labelled pair, judged both with the model and without it, by a judge that had not learned it. */
export interface Trial {
  readonly truth: number;
  /** The fast tier's. */
  readonly confidence: number;
  readonly fast: number;
  readonly fused: number;
  readonly group: string;
}

export interface CurvePoint {
  /** Of the pairs, the least sure first, that the model sees. */
  share: number;
  n: number;
  accuracy: number;
  accuracyInterval: Interval;
}

const SHARES = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1];

export function curveOf(trials: readonly Trial[]): CurvePoint[] {
  const sorted = leastSureFirst(trials);
  return (trials.length === 0 ? [] : SHARES).map((share) => {
    const outcomes = sorted.map((trial, at) => ({
      ...trial,
      given: at < share * sorted.length ? trial.fused : trial.fast,
    }));
    return { share, ...accuracyOf(outcomes) };
  });
}

/** The least confidence up to which pairs must go to the model, for the accuracy of sending them all. */
export function thresholdOf(trials: readonly Trial[]): number {
  const gainOf = ({ truth, fast, fused }: Trial): number => Number(fused === truth) - Number(fast === truth);
  let left = trials.reduce((sum, trial) => sum + gainOf(trial), 0);
  let threshold = 0;
  for (const trial of leastSureFirst(trials)) {
    if (left <= 0) break;
    left -= gainOf(trial);
    threshold = trial.confidence;
  }
  return threshold;
}

function leastSureFirst(trials: readonly Trial[]): Trial[] {
  return trials.toSorted((a, b) => a.confidence - b.confidence);
}
