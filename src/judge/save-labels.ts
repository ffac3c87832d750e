import type { LabelledRows } from "../pairs/labelled.ts";
import { TestSets } from "../pairs/test-sets.ts";
import { binaryCaution, onScale } from "./labels.ts";
import { type Setup, saveLearnedWith } from "./setup.ts";
import { type Relabelling, relabellingOf } from "./training/review.ts";

/** What became of the rows that were given to learn. */
export interface Learned {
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
  /** Learned labels that this call replaced. */
  corrections: Relabelling[];
  /** Pairs that this call gave two labels, of which the later was kept. */
  conflicts: Relabelling[];
  notes: string[];
}

/** Puts the rows into the memory, but for those of a test set and those whose label is not on the scale. */
export function saveLabels(read: LabelledRows, setup: Setup): Learned {
  const { workspace, scale, trainer, config } = setup;
  const { rows, notes } = new TestSets(workspace).without(read.rows, "learning");
  const { pairs, strays } = onScale(rows, scale);
  const merge = trainer.learn(pairs, { dryRun: config.dryRun });
  if (!config.dryRun) saveLearnedWith(setup);

  const orphans = merge.orphans.map(
    ({ source }) =>
      `${source}: the card is empty, and no learned pair has this query and id. Fill in a name or a text, or give the cards with --cards FILE.`,
  );
  const errors = [...read.errors, ...strays, ...orphans];
  return {
    pairs: pairs.length - orphans.length + errors.length + read.unlabelled,
    added: merge.added,
    corrected: merge.corrections.length,
    unchanged: merge.unchanged,
    repeated: merge.repeated,
    unlabelled: read.unlabelled,
    failed: errors.length,
    errors,
    corrections: merge.corrections.map((pair) => relabellingOf(pair, scale)),
    conflicts: merge.conflicts.map((pair) => relabellingOf(pair, scale)),
    notes: [...notes, ...binaryCaution(rows, scale)],
  };
}
