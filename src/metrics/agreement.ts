import { hash } from "node:crypto";
import { groupBy } from "../group-by.ts";
import { confusionOf, kappaOf, macroF1Of } from "./confusion.ts";
import { groupedInterval, type Interval, shareInterval } from "./intervals.ts";

/** A judge's answer beside the true one. Grades are places on a scale, counted from 0. */
export interface Outcome {
  readonly truth: number;
  readonly given: number;
  readonly confidence: number;
  /** Outcomes of one group, such as one query, are resampled together. */
  readonly group: string;
  /** How many outcomes it stands for, whose mean confidence it has. One by default. */
  readonly times?: number;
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
const MOST_RESAMPLED = 5000;
const POOLS = 200;

/** Undefined where there are no outcomes. */
export function agreementOf<Label>(all: readonly Outcome[], labels: readonly Label[]): Agreement<Label> | undefined {
  const few = (some: readonly Outcome[]): readonly Outcome[] =>
    countOf(all) > MOST_RESAMPLED ? pooled(some, CALIBRATION_BINS) : some;
  const outcomes = few(all);
  const confusion = (sample: readonly Outcome[]): number[][] => confusionOf(sample, labels.length);
  const counts = confusion(outcomes);
  const totals = counts.map((row) => row.reduce((total, count) => total + count, 0));
  const commonest = totals.indexOf(Math.max(...totals));
  const label = labels[commonest];
  if (outcomes.length === 0 || label === undefined) return undefined;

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
    confidentHalf: accuracyOf(few(surerHalfOf(all))),
    confusion: { labels: [...labels], counts },
  };
}

/** Wilson's interval takes the outcomes as independent, and resampling fails for few of them; this covers both. */
export function accuracyOf(outcomes: readonly Outcome[]): { n: number; accuracy: number; accuracyInterval: Interval } {
  const rightIn = (sample: readonly Outcome[]): number =>
    sample.reduce((sum, { truth, given, times = 1 }) => sum + (truth === given ? times : 0), 0);
  const n = countOf(outcomes);
  const ends = [
    ...shareInterval(rightIn(outcomes), n),
    ...(groupedInterval(outcomes, (sample) => rightIn(sample) / countOf(sample)) ?? []),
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
  for (const { truth, given, confidence, times = 1 } of outcomes) {
    const bin = Math.min(CALIBRATION_BINS - 1, Math.floor(confidence * CALIBRATION_BINS));
    gaps[bin] = (gaps[bin] ?? 0) + times * (confidence - Number(truth === given));
  }
  return gaps.reduce((total, gap) => total + Math.abs(gap), 0) / countOf(outcomes);
}

function countOf(outcomes: readonly Outcome[]): number {
  return outcomes.reduce((sum, { times = 1 }) => sum + times, 0);
}

function surerHalfOf(outcomes: readonly Outcome[]): Outcome[] {
  let left = Math.ceil(countOf(outcomes) / 2);
  return outcomes
    .toSorted((a, b) => b.confidence - a.confidence)
    .flatMap((outcome) => {
      const times = Math.min(left, outcome.times ?? 1);
      left -= times;
      return times > 0 ? { ...outcome, times } : [];
    });
}

/**
 * Deals the groups into a few large ones, and counts as one the outcomes that are then alike to so many levels of confidence.
 * Counts stay exact, and resampling the pools tells the same as resampling the groups, in a bounded time.
 */
export function pooled(outcomes: readonly Outcome[], levels: number): Outcome[] {
  const cells = groupBy(outcomes, ({ truth, given, confidence, group }) =>
    [poolOf(group), truth, given, Math.min(levels - 1, Math.floor(confidence * levels))].join(),
  );
  return Array.from(cells.values(), (alike) => {
    const [{ truth, given, group }, times] = [alike[0] as Outcome, countOf(alike)];
    const confidence = alike.reduce((sum, one) => sum + one.confidence * (one.times ?? 1), 0) / times;
    return { truth, given, confidence, times, group: poolOf(group) };
  });
}

/** A pool is its own pool. */
function poolOf(group: string): string {
  return group.startsWith("\0") ? group : `\0${hash("sha1", group, "buffer").readUInt16BE() % POOLS}`;
}
