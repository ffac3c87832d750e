import type { CallReport } from "../judge/call-report.ts";
import type { CascadeSummary } from "../judge/tiers/cascade/learn.ts";
import type { ConstraintStats, Relabelling, SuspectLabel } from "../judge/training/review.ts";
import type { PairFile } from "../pairs/open.ts";
import type { Label } from "../pairs/scale.ts";

export type FileSummary = Pick<PairFile, "name" | "columns" | "notes">;

export interface LearnSummary extends CallReport {
  workspace: string;
  files: FileSummary[];
  scale: Label[];
  embeddings: string;
  /** The rows read: the sum of the six counts that follow. */
  pairs: number;
  added: number;
  corrected: number;
  unchanged: number;
  /** Rows that gave a pair of this same call again. */
  repeated: number;
  unlabelled: number;
  failed: number;
  /** One for each failed row, with its place. */
  errors: string[];
  /** How many pairs the memory now holds. */
  memory: number;
  /** Learned labels that this call replaced. */
  corrections: Relabelling[];
  /** Pairs that this call gave two labels, of which the later was kept. */
  conflicts: Relabelling[];
  /** Labels that the rest of the memory firmly contradicts, the most doubtful first. They are learned all the same. */
  suspects: SuspectLabel[];
  constraints: ConstraintStats[];
  /** Present with a model. */
  cascade?: CascadeSummary;
  notes: string[];
}
