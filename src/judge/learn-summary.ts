import type { Interval } from "../metrics/intervals.ts";
import type { PairFile } from "../pairs/open.ts";
import type { Label } from "../pairs/scale.ts";
import type { CallReport } from "./call-report.ts";
import type { CurvePoint } from "./tiers/cascade/curve.ts";
import type { ConstraintFinding, Relabelling, SuspectLabel } from "./training/review.ts";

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
  constraints: ConstraintFinding[];
  /** Present with a model. */
  cascade?: CascadeSummary;
  notes: string[];
}

export interface CascadeSummary {
  /** Learned pairs on which the workspace holds this model's opinion. */
  opinions: number;
  /** Pairs on which the model gave none, and those on which it is still to be asked. */
  failed: number;
  pending: number;
  errors: string[];
  /** How often the model's own label is the learned one. */
  alone: { n: number; accuracy: number; accuracyInterval: Interval } | null;
  /** For a query that has other labels in the memory, and for one that has none. Null with too few opinions. */
  knownQuery: Escalation | null;
  newQuery: Escalation | null;
}

export interface Escalation {
  /** `auto` sends the model the pairs on which the fast tier's confidence is at most this. */
  threshold: number;
  /** The share of the learned pairs that it would send. */
  share: number;
  curve: CurvePoint[];
}
