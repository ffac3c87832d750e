import { accuracyOf } from "../../../metrics/agreement.ts";
import type { Interval } from "../../../metrics/intervals.ts";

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

export interface Prospect {
  /** The fast tier's. */
  readonly confidence: number;
  /** How much likelier the fused label is to be right than the fast tier's, by the fusion's own probabilities. */
  readonly gain: number;
}

/** Of accuracy: the expected loss that counts as none. */
const NEGLIGIBLE_LOSS = 0.001;

/**
 * The least confidence up to which pairs must go to the model, for the accuracy of sending them all. It goes by
 * expected gains, because a few hundred actual wins and losses are mostly luck.
 */
export function thresholdOf(prospects: readonly Prospect[]): number {
  let left = prospects.reduce((sum, { gain }) => sum + gain, 0);
  let threshold = 0;
  for (const { confidence, gain } of leastSureFirst(prospects)) {
    if (left <= NEGLIGIBLE_LOSS * prospects.length) break;
    left -= gain;
    threshold = confidence;
  }
  return threshold;
}

function leastSureFirst<Item extends { confidence: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.confidence - b.confidence);
}
