import type { Options } from "../judge/options.ts";
import type { ExportOptions } from "../pairs/export.ts";
import type { Metric } from "./own-metrics.ts";
import type { RunLabels } from "./recorder.ts";

export interface JudgeOptions extends Options, RunLabels, ExportOptions {
  /** A .jsonl, .json, .csv, .tsv, .xlsx or .qrels file for the verdicts, or "-" for JSONL on standard output. */
  out?: string;
  /** Give a pair that was learned its learned label, without judging it. */
  reuseLabels?: boolean;
  /** Which pairs go to the model: those that `learn` found worth a call, all, or the least sure share. */
  escalate?: "auto" | "all" | number;
  /** False lets the model's label stand, whatever has been learned of the model. */
  fusion?: boolean;
  /** Cross-validate: judge each of this many parts after learning the workspace's pairs and the other parts. */
  folds?: number;
  /** Judge only this many pairs, in which each label keeps its share. */
  sample?: number;
  /** For the sample. 1 by default. */
  seed?: number;
  /** Figures of your own, by name. */
  metrics?: Readonly<Record<string, Metric>>;
}
