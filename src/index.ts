export { InputError, LotsmanError } from "./errors.ts";
export { type LearnOptions, learn } from "./judge/learn.ts";
export type { LearnSummary } from "./judge/learn-summary.ts";
export { type JudgeOptions, type JudgeSummary, judge } from "./judge/run.ts";
export type { Label, Scale } from "./judge/scale.ts";
export type { Evidence, Verdict } from "./judge/verdict.ts";
