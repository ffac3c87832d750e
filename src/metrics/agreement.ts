import { confusionOf, kappaOf, macroF1Of } from "./confusion.ts";
import { groupedInterval, type Interval, shareInterval } from "./intervals.ts";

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
  const confusion = (sample: readonly Outcome[]): number[][] => confusionOf(sample, labels.length);
  const counts = confusion(outcomes);
  const totals = counts.map((row) => row.reduce((total, count) => total + count, 0));
  const commonest = totals.indexOf(Math.max(...totals));
  const label = labels[commonest];
  if (outcomes.length === 0 || label === undefined) return undefined;

  const surest = outcomes.toSorted((a, b) => b.confidence - a.confidence).slice(0, Math.ceil(outcomes.length / 2));
  const { accuracy, accuracyInterval } = accuracyOf(outcomes.map((outcome) => ({ ...outcome, given: commonest })));
  const calibrationError = calibrationErrorOf(outcomes);
  return {
    ...accuracyOf(outcomes),
    majority: { label, accuracy, accuracyInterval },
    macroF1: macroF1Of(counts),
    macroF1Interval: groupedInterval(outcomes, (sample) => macroF1Of(confusion(sample))),
    kappa: kappaOf(counts),
    kappaInterval: groupedInterval(outcomes, (sample) => kappaOf(confusion(sample))),
    calibrationError,
    calibrationErrorInterval: reflected(groupedInterval(outcomes, calibrationErrorOf), calibrationError),
    confidentHalf: accuracyOf(surest),
    confusion: { labels: [...labels], counts },
  };
}

/** Wilson's interval takes the outcomes as independent, and resampling fails for few of them; this covers both. */
export function accuracyOf(outcomes: readonly Outcome[]): { n: number; accuracy: number; accuracyInterval: Interval } {
  const rightIn = (sample: readonly Outcome[]): number =>
    sample.reduce((sum, { truth, given }) => sum + Number(truth === given), 0);
  const n = outcomes.length;
  const ends = [
    ...shareInterval(rightIn(outcomes), n),
    ...(groupedInterval(outcomes, (sample) => rightIn(sample) / sample.length) ?? []),
  ];
  return { n, accuracy: rightIn(outcomes) / n, accuracyInterval: [Math.min(...ends), Math.max(...ends)] };
}

/** Noise only ever adds to a calibration error. Mirroring the resamples about the estimate takes that back. */
function reflected(interval: Interval | null, estimate: number): Interval | null {
  if (!interval) return null;
  return [Math.max(0, 2 * estimate - interval[1]), Math.max(estimate, 2 * estimate - interval[0])];
}

function calibrationErrorOf(outcomes: readonly Outcome[]): number {
  const gaps = new Float64Array(CALIBRATION_BINS);
  for (const { truth, given, confidence } of outcomes) {
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
    gaps[bin] = (gaps[bin] ?? 0) + confidence - Number(truth === given);
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / outcomes.length;
}
