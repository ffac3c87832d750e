import { InputError } from "../errors.ts";
import { openPairs, type PairFile, type PairSource } from "./open.ts";
import type { ReadOptions } from "./options.ts";
import type { Pair } from "./pair.ts";
import type { RowLabels } from "./row-labels.ts";
import type { RawLabel } from "./scale.ts";

export type FileSummary = Pick<PairFile, "name" | "columns" | "notes">;

export interface PlacedLabel {
  readonly label: RawLabel;
  readonly where: string;
  /** How many rows it stands for, of which `where` is the first. One by default. */
  readonly times?: number;
}

export type LabelledRow = PlacedLabel & { pair: Pair } & Omit<RowLabels, "label">;

export interface LabelledRows {
  rows: LabelledRow[];
  files: FileSummary[];
  /** One for each row that could not be read, with its place. */
  errors: string[];
  unlabelled: number;
}

/** Reads every source before anything is saved, so that an unreadable one leaves the memory as it was. */
export async function readLabelled(
  sources: readonly PairSource[],
  options: ReadOptions,
  use = "to learn",
): Promise<LabelledRows> {
  const read: LabelledRows = { rows: [], files: [], errors: [], unlabelled: 0 };
  for (const source of sources) {
    const file = await openPairs(source, options, { idSuffices: true });
    const before = read.rows.length;
    for await (const row of file.rows) {
      if ("error" in row) read.errors.push(row.error);
      else if (row.label === null) read.unlabelled++;
      else {
        const { cells: _, ...labelled } = row;
        read.rows.push({ ...labelled, label: row.label });
      }
    }
    const { name, columns, notes } = file;
    if (read.rows.length === before) {
      const cause =
        columns.label === null && !columns.raters
          ? "no column of labels was recognised"
          : `no readable row has a label in "${columns.label ?? columns.raters?.join('", "')}"`;
      throw new InputError(`There is nothing ${use} in ${name}: ${cause}. Name the column with --label COLUMN.`);
    }
    read.files.push({ name, columns, notes });
  }
  return read;
}

/** Every vote of every row, from which to tell the scale. */
export function everyVoteIn(rows: readonly LabelledRow[]): PlacedLabel[] {
  return rows.flatMap(({ where, label, votes = [{ label }] }) => votes.map((vote) => ({ where, label: vote.label })));
}
