import { type Interval, shareInterval } from "../metrics/intervals.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "./constraints/constraint.ts";
import type { Judge } from "./judge.ts";
import type { Disagreement } from "./memory/merge.ts";
import { suspectsIn } from "./memory/suspects.ts";
import type { PairFile } from "./pairs/open.ts";
import { type Label, labelOf, type Scale } from "./scale.ts";
import type { Setup } from "./setup.ts";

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

export function relabellingOf([earlier, later]: Disagreement, scale: Scale): Relabelling {
  return {
    query: later.pair.query,
    id: later.pair.id,
    label: labelOf(scale, later.grade),
    source: later.source,
    earlierLabel: labelOf(scale, earlier.grade),
    earlierSource: earlier.source,
  };
}

/** What the labels have shown. Asking fits the fast tier. */
export function findingsOf(
  { memory, fast, scale }: Judge,
  { starting, enforce }: Setup,
): Pick<LearnSummary, "suspects" | "constraints"> {
  const vetoes = [...fast.model.vetoes, ...enforce];
  return {
    suspects: suspectsIn(memory, scale.length, starting).map(({ example, expected, doubt }) => {
      const { pair, title, rubric, grade, source } = example;
      const labels = { label: labelOf(scale, grade), expected: labelOf(scale, expected) };
      return { query: pair.query, id: pair.id, title, rubric, source, ...labels, doubt };
    }),
    constraints: CONSTRAINT_KINDS.map((kind) => {
      const breaches = memory.examples.filter(({ breaks }) => breaks.includes(kind));
      const [broken, passed] = [breaches.length, breaches.filter(({ grade }) => grade > 0).length];
      const passedInterval = broken === 0 ? null : shareInterval(passed, broken);
      return { kind, broken, passed, passedInterval, veto: vetoes.includes(kind) };
    }),
  };
}
