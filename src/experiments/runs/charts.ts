import { groupBy } from "../../group-by.ts";
import type { CurvePoint } from "../../judge/tiers/cascade/curve.ts";
import { meanOf } from "../../metrics/estimates.ts";
import { type Interval, shareInterval } from "../../metrics/intervals.ts";
import { scoredIn } from "../../runs/own-metrics.ts";
import type { Trace } from "../../runs/trace.ts";
import { type Errors, errorsIn } from "./errors.ts";
import type { RunPairs } from "./pairs.ts";

export interface Charts {
  /** In tenths of confidence. */
  calibration: { confidence: number; n: number; accuracy: number; accuracyInterval: Interval }[];
  /** Accuracy against the share of pairs that the model sees. None where it saw none. */
  curve: CurvePoint[];
  /** Null where no pair is labelled. */
  slices: Errors["slices"] | null;
}

const [BINS, STEPS, MOST_SLICES] = [10, 8, 12];

/** Its own intervals are Wilson's, which take the pairs as independent. */
export function chartsOf({ run, traces }: RunPairs): Charts {
  const scored = traces.flatMap((trace) => scoredIn(trace).map((one) => ({ ...one, fast: trace.fast })));
  if (scored.length === 0) return { calibration: [], curve: [], slices: null };
  const bins = groupBy(scored, ({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)));
  const { tier, rubric, queryKind } = errorsIn(run, traces).slices;
  return {
    calibration: [...bins]
      .sort(([a], [b]) => a - b)
      .map(([, own]) => ({
        confidence: meanOf(own.map(({ confidence }) => confidence)),
        ...accuracyOf(rightIn(own), own.length),
      })),
    curve: run.summary?.curve ?? curveOf(scored),
    slices: { tier, rubric: rubric.slice(0, MOST_SLICES), queryKind },
  };
}

type Outcome = Pick<Trace, "fast" | "truth"> & { label: unknown };

const rightIn = (outcomes: readonly Outcome[]): number => outcomes.filter(({ label, truth }) => label === truth).length;

function accuracyOf(right: number, n: number): Omit<CurvePoint, "share"> {
  return { n, accuracy: right / n, accuracyInterval: shareInterval(right, n) };
}

/** What the run would have scored, had the model seen only the least sure of the pairs that it saw. */
function curveOf(outcomes: readonly Outcome[]): CurvePoint[] {
  const sent = outcomes
    .filter(({ fast }) => fast)
    .sort((a, b) => (a.fast?.confidence ?? 0) - (b.fast?.confidence ?? 0));
  const counts = new Set(
    Array.from({ length: sent.length > 0 ? STEPS + 1 : 0 }, (_, step) => Math.round((sent.length * step) / STEPS)),
  );
  return [...counts].map((count) => {
    const unsent = sent.slice(count);
    const right =
      rightIn(outcomes) - rightIn(unsent) + unsent.filter(({ fast, truth }) => fast?.label === truth).length;
    return { share: count / outcomes.length, ...accuracyOf(right, outcomes.length) };
  });
}
