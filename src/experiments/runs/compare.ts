import { InputError } from "../../errors.ts";
import { groupBy } from "../../group-by.ts";
import { meanOf } from "../../metrics/estimates.ts";
import { type Difference, pairedDifference } from "../../metrics/paired.ts";
import type { Label } from "../../pairs/scale.ts";
import { TestSets } from "../../pairs/test-sets.ts";
import { type Figure, figuresOf, type Metric, type Scored, scoredIn } from "../../runs/own-metrics.ts";
import type { Trace } from "../../runs/trace.ts";
import { type InWorkspace, inWorkspace } from "../../workspace/in-workspace.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { findRun, isOfPairs, isOfTestSet, type Run, tracesOf } from "./log.ts";

export interface CompareOptions extends InWorkspace {
  /** Figures of your own, each reported as B's less A's. */
  metrics?: Readonly<Record<string, Metric>>;
}

export interface Side extends Pick<Run, "run" | "name" | "notes"> {
  /** On the pairs that are compared. Null where none is labelled. */
  accuracy: number | null;
  /** Its rows that are not compared: they failed in either run, or the other run lacks them. */
  leftOut: number;
}

export interface Flip {
  query: string;
  id: string | null;
  title: string;
  where: string;
  /** Its place in run B, from 0. */
  at: number;
  truth: Label | null;
  a: Label;
  b: Label;
  /** What B did. "changed" is from one wrong label to another, or on a pair without a label. */
  change: "fixed" | "broken" | "changed";
}

export interface Comparison {
  a: Side;
  b: Side;
  /** What the runs' configurations and hashes differ in. */
  differences: { setting: string; a: unknown; b: unknown }[];
  /** Pairs that both runs judged. */
  pairs: number;
  /** Verdicts whose calls failed, in both runs together. */
  failed: number;
  /** B's accuracy less A's, on those that have the same label in both. Null where none has. */
  difference: Difference | null;
  metrics?: Record<string, Figure>;
  fixed: number;
  broken: number;
  changed: number;
  /** None of a test set's. */
  flips: Flip[];
  notes: string[];
}

/**
 * Compares two runs pair by pair. Each is named by its id, its name, or as "last".
 *
 * @example
 * const { difference } = await compareRuns("baseline", "last");
 */
export function compareRuns(a: string, b: string, options: CompareOptions = {}): Promise<Comparison> {
  return inWorkspace(options, (workspace) =>
    compare(workspace, findRun(workspace, a, isOfPairs), findRun(workspace, b, isOfPairs), options),
  );
}

type Both = { a: Scored; b: Scored; group: string };

function compare(workspace: Workspace, runA: Run, runB: Run, { metrics }: CompareOptions): Comparison {
  const [tracesA, tracesB] = [tracesOf(workspace, runA), tracesOf(workspace, runB)];
  const paired = pairedUp(tracesA, tracesB);
  if (paired.length === 0) {
    throw new InputError(
      `The runs ${runA.run} and ${runB.run} judged no pair in common. Compare runs on the same file and sample.`,
    );
  }
  const relabelled = paired.filter(([a, b]) => a.truth !== b.truth).length;
  const scored = paired.flatMap(([traceA, traceB]): Both[] => {
    const [[a], [b]] = [scoredIn(traceA), scoredIn(traceB)];
    return a && b && a.truth === b.truth ? [{ a, b, group: a.group }] : [];
  });
  const right = ({ label, truth }: Scored): number => Number(label === truth);
  const sideOf = ({ run, name, notes }: Run, side: "a" | "b", traces: readonly Trace[]): Side => {
    const accuracy = scored.length > 0 ? meanOf(scored.map((both) => right(both[side]))) : null;
    return { run, name, notes, accuracy, leftOut: traces.length - paired.length };
  };
  const changeIn = (metric: Metric) => (sample: readonly Both[]) =>
    (metric(sample.map(({ b }) => b)) ?? Number.NaN) - (metric(sample.map(({ a }) => a)) ?? Number.NaN);

  const places = new Map(tracesB.map((trace, at) => [trace, at]));
  const flips = paired.flatMap(([a, b]) => flipOf(a, b, places.get(b) ?? 0).map((flip) => ({ flip, trace: b })));
  const count = (change: Flip["change"]): number => flips.filter(({ flip }) => flip.change === change).length;
  const testSets = new TestSets(workspace);
  const isSealed = isOfTestSet(
    testSets,
    paired.map(([, b]) => b),
  );
  const failed = [...tracesA, ...tracesB].filter(
    ({ key, verdict }) => key !== null && verdict.status === "failed",
  ).length;
  return {
    a: sideOf(runA, "a", tracesA),
    b: sideOf(runB, "b", tracesB),
    differences: differencesOf(runA, runB),
    pairs: paired.length,
    failed,
    difference:
      scored.length > 0
        ? pairedDifference(scored.map(({ a, b, group }) => ({ group, change: right(b) - right(a) })))
        : null,
    ...(metrics && {
      metrics: figuresOf(
        scored,
        Object.fromEntries(Object.entries(metrics).map(([name, metric]) => [name, changeIn(metric)])),
      ),
    }),
    ...{ fixed: count("fixed"), broken: count("broken"), changed: count("changed") },
    flips: isSealed ? [] : flips.flatMap(({ flip, trace }) => (testSets.holds(trace) ? [] : flip)),
    notes: [
      isSealed && "These pairs are a test set, so the ones that flipped are not listed.",
      relabelled > 0 &&
        `Left out of the difference: ${relabelled} of the pairs, whose own labels differ between the runs.`,
      failed > 0 &&
        "Pairs that failed in either run are left out, and tend to be the hard ones. Finish the runs first.",
    ].filter((note) => note !== false),
  };
}

/** A pair that a file repeats is matched in turn. */
function pairedUp(a: readonly Trace[], b: readonly Trace[]): [Trace, Trace][] {
  const isJudged = ({ verdict }: Trace): boolean => verdict.status === "judged";
  const unclaimed = groupBy(a.filter(isJudged), ({ key }) => key);
  return b.filter(isJudged).flatMap((trace): [Trace, Trace][] => {
    const other = unclaimed.get(trace.key)?.shift();
    return other ? [[other, trace]] : [];
  });
}

function flipOf(
  { verdict: { label: a }, truth: truthA }: Trace,
  { verdict, truth, title = "", where }: Trace,
  at: number,
): Flip[] {
  const { query, id, label: b } = verdict;
  if (a === null || b === null || a === b) return [];
  const change = truth !== truthA ? "changed" : b === truth ? "fixed" : a === truth ? "broken" : "changed";
  return [{ query, id, title, where, at, truth, a, b, change }];
}

function differencesOf(runA: Run, runB: Run): Comparison["differences"] {
  const settingsOf = ({ config, hashes }: Run): Record<string, unknown> => ({
    ...config,
    ...Object.fromEntries(Object.entries(hashes).map(([name, hash]) => [`hash of ${name}`, hash])),
  });
  const [a, b] = [settingsOf(runA), settingsOf(runB)];
  return Object.keys({ ...a, ...b })
    .map((setting) => ({ setting, a: a[setting] ?? null, b: b[setting] ?? null }))
    .filter(({ a, b }) => JSON.stringify(a) !== JSON.stringify(b));
}
