import type { Estimate } from "../../metrics/estimates.ts";
import type { Interval } from "../../metrics/intervals.ts";
import type { Difference } from "../../metrics/paired.ts";
import type { PairSource } from "../../pairs/open.ts";
import type { JudgeOptions } from "../../runs/options.ts";
import type { PoolSummary } from "./pool.ts";

export interface RankOptions
  extends Omit<JudgeOptions, "metrics" | "sample" | "folds" | "batchIn" | "batchOut" | "dryRun"> {
  /** By trec_eval's names, or as nDCG@10, P@5 and MRR. */
  metrics?: readonly string[];
  /** The one by which runs are compared. By default the first of `metrics`, or ndcg_cut_10. */
  by?: string;
  /** The least gain that counts as relevant, as trec_eval's -l. 1 by default. */
  level?: number;
  /** How many results of each query to keep, as trec_eval's -M. */
  depth?: number;
  /** Also give each query's figures. */
  perQuery?: boolean;
  /** People's labels for a random sample of the pairs or of the queries, by which the judge's bias is corrected. */
  human?: PairSource;
  /** With `cards`: how far down each run to judge the results that have no label. 10 by default. */
  pool?: number;
}

export interface RankedRun {
  name: string;
  /** Means over the labelled queries, and their 95% intervals. */
  metrics: Record<string, number>;
  intervals: Record<string, Interval | null>;
  /** Labelled queries that the run has no result for. They score 0, as with trec_eval's -c. */
  unanswered: number;
  perQuery?: Record<string, Record<string, number>>;
}

/** A run against the first. `n` and `moreNeeded` count queries. */
export type RunComparison = Difference & { a: string; b: string; metric: string };

export interface RankSummary {
  /** How many have labels. */
  queries: number;
  level: number;
  runs: RankedRun[];
  comparisons: RunComparison[];
  /** Present with `human`. */
  corrected?: {
    metric: string;
    sample: "queries" | "pairs";
    n: number;
    runs: (Estimate & { name: string })[];
    comparisons: RunComparison[];
  };
  /** Present with `cards`. */
  pool?: PoolSummary;
  notes: string[];
}
