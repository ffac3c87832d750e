import { InputError } from "../errors.ts";
import { type Calling, startCalling } from "../judge/calling.ts";
import { binaryCaution, onScale, type PlacedLabel, scaleFor } from "../judge/labels.ts";
import type { Options } from "../judge/options.ts";
import { remember, settle } from "../judge/setup.ts";
import { learnCascade } from "../judge/tiers/cascade/learn.ts";
import { relabellingOf } from "../judge/training/review.ts";
import { Trainer } from "../judge/training/trainer.ts";
import { checkModelOptions } from "../options/services.ts";
import { openPairs, type PairSource } from "../pairs/open.ts";
import type { Pair } from "../pairs/pair.ts";
import { TestSets } from "../pairs/test-sets.ts";
import { workspaceFolder } from "../workspace/in-workspace.ts";
import { Workspace } from "../workspace/workspace.ts";
import type { LearnSummary } from "./learn-summary.ts";
import { refuseToOverwrite } from "./overwrite.ts";

export interface LearnOptions extends Options {
  /** With `model`: how many learned pairs to ask it about. By default all. */
  opinions?: number;
}

/**
 * Adds labelled pairs to the workspace's memory and refits the judge. With no sources, it only refits. With a model,
 * it also learns when to ask that model and how far to trust it.
 *
 * @example
 * const { added, suspects } = await learn(["train.jsonl", "corrections.xlsx"]);
 */
export async function learn(sources: readonly PairSource[], options: LearnOptions = {}): Promise<LearnSummary> {
  if (!Array.isArray(sources) || !sources.every(isSource)) {
    throw new InputError('learn takes a list of sources, as in learn(["train.jsonl"]) or learn([rows]).');
  }
  const { dryRun, opinions } = options;
  checkModelOptions(options);
  refuseToOverwrite(sources, options);
  const { rows: read, files, errors, unlabelled } = await readLabelled(sources, options);
  const workspace = new Workspace(workspaceFolder(options));
  let calling: Calling | undefined;
  try {
    const { rows, notes } = new TestSets(workspace).without(read, "learning");
    const scale = scaleFor(rows, workspace, options);
    const setup = await settle(workspace, options);
    calling = await startCalling(options, setup, scale, { isLearning: true });
    const { pairs: incoming, strays } = onScale(rows, scale);
    errors.push(...strays);

    const trainer = new Trainer(workspace, { ...setup, scale });
    const merge = trainer.learn(incoming, { dryRun });
    if (!dryRun) remember(setup);

    for (const { source } of merge.orphans) {
      errors.push(
        `${source}: the card is empty, and no learned pair has this query and id. Fill in a name or a text, or give the cards with --cards FILE.`,
      );
    }

    const { assessor, width } = calling;
    const cascade =
      assessor && (await learnCascade(await trainer.fitted(), { assessor, setup, width, opinions, dryRun }));
    const { memory, cautions, ...review } = await trainer.review();
    return {
      workspace: workspace.folder,
      files,
      scale: scale.map(({ label }) => label),
      embeddings: setup.embeddings,
      pairs: incoming.length - merge.orphans.length + errors.length + unlabelled,
      added: merge.added,
      corrected: merge.corrections.length,
      unchanged: merge.unchanged,
      repeated: merge.repeated,
      unlabelled,
      failed: errors.length,
      errors,
      memory,
      corrections: merge.corrections.map((pair) => relabellingOf(pair, scale)),
      conflicts: merge.conflicts.map((pair) => relabellingOf(pair, scale)),
      ...review,
      ...(await calling.report()),
      ...(cascade && { cascade }),
      notes: [...notes, ...setup.notes, ...calling.notes, ...binaryCaution(rows, scale), ...cautions],
    };
  } finally {
    await calling?.close();
    workspace.close();
  }
}

function isSource(source: unknown): boolean {
  return typeof source === "string" || Symbol.iterator in Object(source) || Symbol.asyncIterator in Object(source);
}

interface Labelled extends Pick<LearnSummary, "files" | "errors" | "unlabelled"> {
  rows: (PlacedLabel & { pair: Pair })[];
}

/** Reads every source before anything is saved, so that an unreadable one leaves the memory as it was. */
export async function readLabelled(
  sources: readonly PairSource[],
  options: Options,
  use = "to learn",
): Promise<Labelled> {
  const read: Labelled = { rows: [], files: [], errors: [], unlabelled: 0 };
  for (const source of sources) {
    const file = await openPairs(source, options, { idSuffices: true });
    const before = read.rows.length;
    for await (const row of file.rows) {
      if ("error" in row) read.errors.push(row.error);
      else if (row.label === null) read.unlabelled++;
      else read.rows.push({ pair: row.pair, label: row.label, where: row.where });
    }
    const { name, columns, notes } = file;
    if (read.rows.length === before) {
      const cause =
        columns.label === null
          ? "no column of labels was recognised"
          : `no readable row has a label in "${columns.label}"`;
      throw new InputError(`There is nothing ${use} in ${name}: ${cause}. Name the column with --label COLUMN.`);
    }
    read.files.push({ name, columns, notes });
  }
  return read;
}
