import { groupBy } from "../group-by.ts";
import { covarianceOf, estimateOfMean, meanOf } from "../metrics/estimates.ts";
import type { Interval } from "../metrics/intervals.ts";
import type { Scenario } from "./suite.ts";
import { type Effort, nameOf, type Trial, type VariantId } from "./trial.ts";

export interface ScenarioResult extends VariantId {
  readonly id: string;
  readonly tags: readonly string[];
  readonly pass: number;
  readonly hashes: Scenario["hashes"];
  /** "unscored" if any trial failed; "skipped" if no positive criterion could be applied. */
  readonly status: "passed" | "failed" | "unscored" | "skipped";
  /** The mean of its trials, their standard deviation, and the share of them that passed. */
  readonly score: number | null;
  readonly spread: number | null;
  readonly passRate: number | null;
  readonly trials: readonly Trial[];
}

/** The means of its efforts are for one trial. */
export interface VariantResult extends VariantId, Effort {
  /** Scenarios that were scored, and that passed. */
  readonly n: number;
  readonly passed: number;
  readonly unscored: number;
  /** The mean over the scenarios, with a 95% interval for other scenarios like them. */
  readonly score: number | null;
  readonly interval: Interval | null;
  readonly answerScore: number | null;
  readonly answerInterval: Interval | null;
}

const known = (values: readonly (number | null | undefined)[]): number[] => values.flatMap((value) => value ?? []);
const meanOrNull = (values: readonly number[]): number | null => (values.length > 0 ? meanOf(values) : null);
export const rounded = (score: number): number => Math.round(score * 100) / 100;

export function resultOf(
  { id, tags, pass, hashes }: Scenario,
  { harness, model }: VariantId,
  trials: readonly Trial[],
): ScenarioResult {
  const isWhole = trials.every(({ error }) => error === undefined);
  const scores = isWhole ? known(trials.map(({ score }) => score)) : [];
  const score = scores.length > 0 ? rounded(meanOf(scores)) : null;
  const status = !isWhole ? "unscored" : score === null ? "skipped" : score >= pass ? "passed" : "failed";
  const spread = scores.length > 1 ? rounded(Math.sqrt(covarianceOf(scores))) : null;
  return {
    id,
    harness,
    model,
    tags,
    status,
    score,
    spread,
    passRate: meanOrNull(scores.map((one) => Number(one >= pass))),
    pass,
    hashes,
    trials,
  };
}

export function resultsByVariant(results: readonly ScenarioResult[]): VariantResult[] {
  return [...groupBy(results, nameOf).values()].map((own) => {
    const scored = own.filter(({ score }) => score !== null);
    const [score, interval] = estimate(known(scored.map((one) => one.score)));
    const [answerScore, answerInterval] = estimate(
      known(scored.map(({ trials }) => meanOrNull(known(trials.map((trial) => trial.answerScore))))),
    );
    const mean = (field: keyof Effort): number | null =>
      meanOrNull(known(scored.flatMap(({ trials }) => trials.map(({ attempt }) => attempt?.[field]))));
    const count = (wanted: string): number => own.filter(({ status }) => status === wanted).length;
    return {
      ...{
        harness: own[0]?.harness ?? "",
        model: own[0]?.model ?? null,
        n: scored.length,
        passed: count("passed"),
        unscored: count("unscored"),
      },
      ...{ score, interval, answerScore, answerInterval },
      ...{ steps: mean("steps"), tokens: mean("tokens"), costUsd: mean("costUsd"), seconds: mean("seconds") },
    };
  });
}

function estimate(scores: readonly number[]): [number | null, Interval | null] {
  if (scores.length === 0) return [null, null];
  const { value, interval } = estimateOfMean(scores);
  return [rounded(value), interval && [rounded(Math.max(0, interval[0])), rounded(Math.min(100, interval[1]))]];
}
