import { type Judge, type OpenJudgeOptions, openJudge as open } from "./judge/judge.ts";

/**
 * Opens the judge of a workspace, and keeps it ready to answer in milliseconds.
 *
 * @example
 * const judge = await openJudge();
 * const [verdict] = await judge.judge([{ query: "aspirin", name: "Green Cross", rubric: "Pharmacy" }]);
 * await judge.close();
 */
export const openJudge: (options?: OpenJudgeOptions) => Promise<Judge> = open;

export type { AgentEvent } from "./agent/events.ts";
export { InputError, LotsmanError } from "./errors.ts";
export { type AblateOptions, type Ablation, ablate } from "./experiments/ablate.ts";
export { type AgreeOptions, type AgreeSummary, agree } from "./experiments/labels/agree.ts";
export { type ConvertOptions, type ConvertSummary, convert } from "./experiments/labels/convert.ts";
export { rank } from "./experiments/rank/rank.ts";
export type { RankOptions, RankSummary } from "./experiments/rank/summary.ts";
export { type Comparison, compareRuns } from "./experiments/runs/compare.ts";
export type { TuneSummary } from "./experiments/tune/summary.ts";
export { type TuneOptions, tune } from "./experiments/tune/tune.ts";
export { type Answer, ask } from "./harness/ask.ts";
export type { AskOptions } from "./harness/options.ts";
export type { Learned } from "./judge/save-labels.ts";
export type { Label, Scale } from "./pairs/scale.ts";
export type { Evidence, Verdict } from "./pairs/verdict.ts";
export { type JudgeSummary, judge } from "./runs/judge.ts";
export type { LearnSummary } from "./runs/learn.ts";
export { learn } from "./runs/learn.ts";
export type { JudgeOptions, LearnOptions } from "./runs/options.ts";
export type { Metric } from "./runs/own-metrics.ts";
export { type BenchSummary, bench } from "./scenarios/bench.ts";
export type { BenchOptions } from "./scenarios/options.ts";
export type { Judge, OpenJudgeOptions };
