import { addLabels, type Relabelling } from "../labels/add.ts";
import { batchName } from "../labels/forget.ts";
import type { LabelledRows } from "../pairs/labelled.ts";
import { TestSets } from "../pairs/test-sets.ts";
import { binaryCaution, meansNote, onScale } from "./labels.ts";
import type { Labelling } from "./options.ts";
import { type Setup, saveLearnedWith } from "./setup.ts";

/** What became of the rows that were given to learn. */
export interface Learned {
  /** The name by which `forget` takes these labels back. Null where none was saved. */
  batch: string | null;
  /** The rows read: the sum of the six counts that follow. */
  pairs: number;
  added: number;
  corrected: number;
  unchanged: number;
  /** Rows that gave a pair of this same call again, as each further rater's does. */
  repeated: number;
  unlabelled: number;
  failed: number;
  /** The labels that the rows held, and how many raters they named. */
  labels: number;
  raters: number;
  /** Pairs on which the raters differ. */
  disputed: number;
  /** Of the unchanged pairs, those whose new label differs from a trusted one, and those whose new label was outvoted. */
  heldBack: number;
  outvoted: number;
  /** One for each failed row, with its place. */
  errors: string[];
  /** Learned labels that this call replaced. */
  corrections: Relabelling[];
  /** Pairs that one rater gave two labels in this call, of which the later counts. */
  conflicts: Relabelling[];
  /** The labels that `heldBack` and `outvoted` count. In each, the earlier label is the one that stands. */
  overruled: Relabelling[];
  notes: string[];
}

/** Saves the rows as one batch, all or none, but for those of a test set and those whose label is not on the scale. */
export function saveLabels(read: LabelledRows, setup: Setup, { trusted, raterName }: Labelling = {}): Learned {
  const { workspace, scale, trainer, config } = setup;
  const { rows, notes } = new TestSets(workspace).without(read.rows, "learning");
  const { pairs, strays } = onScale(rows, scale);
  const named = pairs.map((pair) =>
    raterName && !pair.votes ? { ...pair, votes: [{ rater: raterName, grade: pair.grade }] } : pair,
  );
  const batch = { kind: "learn", source: read.files.map(({ name }) => name).join(", ") } as const;
  const saved = workspace.transaction(() => {
    const added = addLabels(workspace, named, { scale, trusted, batch });
    saveLearnedWith(setup);
    if (config.dryRun) trainer.keepDryRun();
    return added;
  }, config);

  const { added, unchanged, repeated, raters, disputed, corrections, conflicts, heldBack, outvoted, reweighed } = saved;
  const orphans = saved.orphans.map(
    ({ source }) =>
      `${source}: the card is empty, and no learned pair has this query and id. Fill in a name or a text, or give the cards with --cards FILE.`,
  );
  const errors = [...read.errors, ...strays, ...orphans];
  const onRaters =
    reweighed > 0
      ? [`What these labels show of the raters' reliability changed the label of ${reweighed} other pairs.`]
      : [];
  return {
    batch: saved.batch === null || config.dryRun ? null : batchName(saved.batch),
    pairs: pairs.length - orphans.length + errors.length + read.unlabelled,
    ...{
      added,
      corrected: corrections.length,
      unchanged,
      repeated,
      unlabelled: read.unlabelled,
      failed: errors.length,
    },
    ...{ labels: saved.labels.length, raters, disputed, heldBack: heldBack.length, outvoted: outvoted.length },
    ...{ errors, corrections, conflicts, overruled: [...heldBack, ...outvoted] },
    notes: [...notes, ...binaryCaution(rows, scale), ...meansNote(rows, scale), ...onRaters],
  };
}
