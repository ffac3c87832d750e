import type { Interval } from "../metrics/intervals.ts";
import type { ConstraintKind } from "./constraints/constraint.ts";
import type { PairFile } from "./pairs/open.ts";
import type { Label } from "./scale.ts";

export type FileSummary = Pick<PairFile, "name" | "columns" | "notes">;

export interface LearnSummary {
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
  notes: string[];
}

export interface Relabelling {
  query: string;
  id: string | null;
  label: Label;
  source: string;
  earlierLabel: Label;
  earlierSource: string;
}

export interface SuspectLabel {
  query: string;
  id: string | null;
  title: string;
  rubric: string;
  label: Label;
  source: string;
  expected: Label;
  /** The probability that the true label lies on the other half of the scale. */
  doubt: number;
}

/** How the labels treat the pairs that break one kind of constraint. */
export interface ConstraintFinding {
  kind: ConstraintKind;
  broken: number;
  /** How many of those have a label above the lowest. */
  passed: number;
  passedInterval: Interval | null;
  /** Whether a breach means irrelevant. If not, it is weighed with everything else. */
  veto: boolean;
}
