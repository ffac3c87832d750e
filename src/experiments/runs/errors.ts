import { InputError } from "../../errors.ts";
import { groupBy } from "../../group-by.ts";
import { type Interval, shareInterval } from "../../metrics/intervals.ts";
import { type Scored, scoredIn } from "../../runs/own-metrics.ts";
import type { Trace } from "../../runs/trace.ts";
import { type InWorkspace, inWorkspace } from "../../workspace/in-workspace.ts";
import { findRun, isOfPairs, type Run, shownOf, tracesOf } from "./log.ts";

export interface Slice {
  value: string;
  n: number;
  errors: number;
  rate: number;
  /** Wilson's, which takes the pairs as independent. */
  rateInterval: Interval;
}

export interface Mistake
  extends Omit<Scored, "probabilities">,
    Pick<Trace, "where" | "title" | "rubric" | "queryKinds"> {
  reason: string;
}

export interface Errors extends Omit<Slice, "value"> {
  run: string;
  /** In each, the slice with the most errors is first. A query can be of several kinds. */
  slices: Record<"tier" | "rubric" | "queryKind", Slice[]>;
  /** The most confident first. */
  mistakes: Mistake[];
}

export function errorsOfRun(reference: string, options: InWorkspace = {}): Promise<Errors> {
  return inWorkspace(options, (workspace) => {
    const run = findRun(workspace, reference, isOfPairs);
    return errorsIn(run, shownOf(workspace, run, tracesOf(workspace, run)));
  });
}

export function errorsIn(run: Run, traces: readonly Trace[]): Errors {
  const pairs = traces.flatMap((trace) =>
    scoredIn(trace).map(({ probabilities, group, ...scored }): Mistake => {
      const { where, title, rubric, queryKinds, verdict } = trace;
      return { ...scored, where, title, rubric, queryKinds, reason: "reason" in verdict ? verdict.reason : "" };
    }),
  );
  if (pairs.length === 0)
    throw new InputError(`The run ${run.run} judged no labelled pair, so it has no mistakes to show.`);
  const slicesBy = (valuesOf: (pair: Mistake) => readonly string[]): Slice[] => {
    const entries = pairs.flatMap((pair) => valuesOf(pair).map((value) => ({ value, pair })));
    return [...groupBy(entries, ({ value }) => value)]
      .map(([value, own]) => ({ value, ...rateOf(own.map(({ pair }) => pair)) }))
      .sort((a, b) => b.errors - a.errors || b.rate - a.rate);
  };
  return {
    run: run.run,
    ...rateOf(pairs),
    slices: {
      tier: slicesBy(({ tier }) => [tier]),
      rubric: slicesBy(({ rubric }) => [rubric || "none"]),
      queryKind: slicesBy(({ queryKinds = [] }) => queryKinds),
    },
    mistakes: pairs.filter(isWrong).sort((a, b) => b.confidence - a.confidence),
  };
}

function isWrong({ label, truth }: Mistake): boolean {
  return label !== truth;
}

function rateOf(pairs: readonly Mistake[]): Omit<Slice, "value"> {
  const [n, errors] = [pairs.length, pairs.filter(isWrong).length];
  return { n, errors, rate: errors / n, rateInterval: shareInterval(errors, n) };
}
