import type { Spending } from "../calls/ledger.ts";

export type Estimate = Omit<Spending, "cached" | "faults">;

/** What a command did with outside services. */
export interface CallReport extends Spending {
  model: string | null;
  /** "shipped", "tuned, version N", "none", or the user's file. Present where a model reads any. */
  instructions?: string;
  /** Why the calls ended early, and how to go on. */
  stopped?: string;
  /** The calls that a dry run or `batchOut` did not make. Those that their replies would lead to are not among them. */
  estimate?: Estimate;
  batchFiles?: { path: string; requests: number }[];
}
