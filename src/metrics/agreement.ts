import { groupBy } from "../group-by.ts";
import { confusionOf, kappaOf, macroF1Of } from "./confusion.ts";
import { type Interval, percentileInterval, resamples, shareInterval } from "./intervals.ts";

/** A judge's answer beside the true one. Grades are places on a scale, counted from 0. */
export interface Outcome {
  readonly truth: number;
  readonly given: number;
  readonly confidence: number;
  /** Outcomes of one group, such as one query, are resampled together. */
  readonly group: string;
}

/** Every interval is a 95% one. */
export interface Agreement<Label> {
  n: number;
  accuracy: number;
  accuracyInterval: Interval;
  /** What always giving the commonest true label would score. */
  majority: { label: Label; accuracy: number; accuracyInterval: Interval };
  macroF1: number;
  macroF1Interval: Interval | null;
  /** Cohen's. Null where both sides gave one and the same label throughout. */
  kappa: number | null;
  kappaInterval: Interval | null;
  /** The mean gap between confidence and accuracy, over ten equal bins of confidence. */
  calibrationError: number;
  calibrationErrorInterval: Interval | null;
  confidentHalf: { n: number; accuracy: number; accuracyInterval: Interval };
  /** `counts[i][j]` pairs have the true label `labels[i]` and were given `labels[j]`. */
  confusion: { labels: Label[]; counts: number[][] };
}

const CALIBRATION_BINS = 10;

/** Undefined where there are no outcomes. */
export function agreementOf<Label>(
  outcomes: readonly Outcome[],
  labels: readonly Label[],
): Agreement<Label> | undefined {
  const counts = confusionOf(outcomes, labels.length);
  const totals = counts.map((row) => row.reduce((total, count) => total + count, 0));
  const commonest = Math.max(...totals);
  const label = labels[totals.indexOf(commonest)];
  if (outcomes.length === 0 || label === undefined) return undefined;

  const n = outcomes.length;
  const surest = outcomes.toSorted((a, b) => b.confidence - a.confidence).slice(0, Math.ceil(n / 2));
  const spread = resampledFigures(outcomes, labels.length);
  return {
    ...accuracyOf(outcomes),
    majority: { label, accuracy: commonest / n, accuracyInterval: shareInterval(commonest, n) },
    macroF1: macroF1Of(counts),
    macroF1Interval: percentileInterval(spread.map(({ macroF1 }) => macroF1)),
    kappa: kappaOf(counts),
    kappaInterval: percentileInterval(spread.flatMap(({ kappa }) => kappa ?? [])),
    calibrationError: calibrationErrorOf(outcomes),
    calibrationErrorInterval: percentileInterval(spread.map(({ calibrationError }) => calibrationError)),
    confidentHalf: accuracyOf(surest),
    confusion: { labels: [...labels], counts },
  };
}

function accuracyOf(outcomes: readonly Outcome[]): { n: number; accuracy: number; accuracyInterval: Interval } {
  const n = outcomes.length;
  const right = outcomes.filter(({ truth, given }) => truth === given).length;
  return { n, accuracy: right / n, accuracyInterval: shareInterval(right, n) };
}

function calibrationErrorOf(outcomes: readonly Outcome[]): number {
  const gaps = new Float64Array(CALIBRATION_BINS);
  for (const { truth, given, confidence } of outcomes) {
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
    gaps[bin] = (gaps[bin] ?? 0) + confidence - Number(truth === given);
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / outcomes.length;
}

/** Empty for a single group, every resample of which is the same and would claim a false certainty. */
function resampledFigures(
  outcomes: readonly Outcome[],
  grades: number,
): { macroF1: number; kappa: number | null; calibrationError: number }[] {
  const groups = [...groupBy(outcomes, ({ group }) => group).values()];
  const count = groups.length === 1 ? 0 : outcomes.length > 5000 ? 200 : 1000;
  return Array.from(resamples(groups, count), (sample) => {
    const counts = confusionOf(sample, grades);
    return { macroF1: macroF1Of(counts), kappa: kappaOf(counts), calibrationError: calibrationErrorOf(sample) };
  });
}
