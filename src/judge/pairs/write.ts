import type { Cells } from "../../formats/cells.ts";
import { createTable } from "../../formats/write/table.ts";
import type { Evidence, Verdict } from "../verdict.ts";
import { idOf } from "./values.ts";
import { INPUT_PREFIX, isFinding, isVerdictRow } from "./verdict-columns.ts";

export interface VerdictFile {
  /** `cells` are the user's own columns for the pair. */
  write(verdict: Verdict, cells: Cells): Promise<void>;
  /** Puts the file in place, and returns notes on what its format could not hold. */
  commit(): Promise<string[]>;
  /** Leaves any old file as it was. Harmless after `commit`. */
  discard(): Promise<void>;
}

const TABLE_COLUMNS = ["status", "label", "confidence", "probabilities", "tier", "reason", "evidence", "error"];

/**
 * Starts a .jsonl, .json, .csv, .tsv or .xlsx file of verdicts, or JSONL on standard output for "-". Throws an
 * InputError at once where the file could not be written, so call it before the work.
 */
export async function createVerdictFile(path: string): Promise<VerdictFile> {
  const table = await createTable(path, TABLE_COLUMNS);
  const rowOf = table.nests ? jsonRow : tableRow;
  return {
    write: (verdict, cells) => table.write(rowOf(verdict, cells)),
    commit: table.commit,
    discard: table.discard,
  };
}

function jsonRow(verdict: Verdict, cells: Cells): Cells {
  const isTaken = (column: string) =>
    isFinding(column) ||
    (column === "query" && cells.query !== verdict.query) ||
    (column === "id" && idOf(cells.id) !== verdict.id);
  // Spread twice: first for the order of the keys, then for the values, as the user's id may be a number.
  return { ...verdict, ...ownColumns(cells, isTaken), ...verdict };
}

function tableRow(verdict: Verdict, cells: Cells): Cells {
  const own = ownColumns(cells, isFinding);
  if (verdict.status === "failed") return { ...own, status: verdict.status, error: verdict.error };
  const { status, label, confidence, probabilities, tier, reason, evidence } = verdict;
  return { ...own, status, label, confidence, probabilities, tier, reason, evidence: evidence.map(cite).join("\n") };
}

/** An earlier verdict is dropped, not renamed: as `input_label`, its label would pass for a person's. */
function ownColumns(cells: Cells, isTaken: (column: string) => boolean): Cells {
  const wasJudged = isVerdictRow(cells);
  const freeName = (column: string): string =>
    Object.hasOwn(cells, column) ? freeName(INPUT_PREFIX + column) : column;
  const own = Object.entries(cells).filter(([column]) => !(wasJudged && isFinding(column)));
  return Object.fromEntries(own.map(([column, value]) => [isTaken(column) ? freeName(column) : column, value]));
}

function cite(evidence: Evidence): string {
  return `${evidence.source === "card" ? evidence.field : evidence.source}: ${evidence.text}`;
}
