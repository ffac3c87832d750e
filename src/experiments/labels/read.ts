import { InputError } from "../../errors.ts";
import { topicOf } from "../../formats/judgments/judgment.ts";
import type { Pair } from "../../judge/pair.ts";
import { openPairs, type PairRow, type PairSource, type ReadOptions } from "../../judge/pairs/open.ts";
import { rawLabel } from "../../judge/pairs/values.ts";
import { isVerdictRow } from "../../judge/pairs/verdict-columns.ts";
import { gradeOf, likeliestScale, parseScale, type RawLabel, type Scale } from "../../judge/scale.ts";
import { fold } from "../../text/words.ts";

export type LabelRow = Extract<PairRow, { pair: Pair }>;

export interface Labels {
  readonly name: string;
  readonly labelColumn: string | null;
  /** With or without a label. */
  readonly rows: readonly LabelRow[];
  /** One for each row that could not be read. */
  readonly errors: readonly string[];
  readonly notes: readonly string[];
}

/** Any file that gives pairs labels, with or without their texts. In Lotsman's own output, the labels are the verdicts. */
export async function readLabels(source: PairSource, options: ReadOptions): Promise<Labels> {
  const file = await openPairs(source, options, { onlyLabels: true });
  const [rows, errors]: [LabelRow[], string[]] = [[], []];
  let holdsVerdicts = false;
  for await (const row of file.rows) {
    const isVerdict = options.columns?.label === undefined && isVerdictRow(row.cells);
    holdsVerdicts ||= isVerdict;
    if ("error" in row) errors.push(row.error);
    else rows.push(isVerdict ? { ...row, label: rawLabel(row.cells.label) } : row);
  }
  const notes = file.notes.filter((note) => !holdsVerdicts || !/label/.test(note));
  return { name: file.name, labelColumn: holdsVerdicts ? "label" : file.columns.label, rows, errors, notes };
}

export function labelsIn({ name, rows }: Labels, flag = "--label"): RawLabel[] {
  const labels = rows.flatMap(({ label }) => label ?? []);
  if (labels.length > 0) return labels;
  throw new InputError(`No labels were found in ${name}. Name their column with ${flag} COLUMN.`);
}

/** The one asked for; else the numbers that are used, in order; else a built-in scale that holds most of the labels. */
export function scaleOfLabels(labels: readonly RawLabel[], asked: string | Scale | undefined): Scale {
  if (asked !== undefined) return parseScale(asked);
  const distinct = [...new Set(labels)];
  // 0.1 comes out of a 32-bit column as 0.10000000149.
  const numbers = distinct.map((label) => Number(Number(String(label).replace(",", ".")).toFixed(6)));
  const usable = numbers.filter((number) => !Number.isNaN(number));
  const builtIn = likeliestScale(labels);
  const holdsWords = distinct.some((label, at) => Number.isNaN(numbers[at]) && gradeOf(builtIn, label) !== undefined);
  if (holdsWords) return builtIn;
  if (usable.length === 0)
    throw new InputError(
      `The labels (${distinct.slice(0, 6).join(", ")}) have no known order. List them from the least relevant with --scale.`,
    );
  return [...new Set(usable)].sort((a, b) => a - b).map((label) => ({ label, meaning: "" }));
}

/** How to tell that two files' rows are of one query: by id where all have ids, and else by text. */
export function queryKeyFor(
  ...files: readonly (readonly { pair: Pick<Pair, "queryId"> }[])[]
): (pair: Pick<Pair, "query" | "queryId">) => string {
  const rows = files.flat();
  if (rows.every(({ pair }) => pair.queryId !== undefined)) return topicOf;
  // In qrels the id stands for the text, and is the text itself where Lotsman wrote them from pairs without ids.
  return ({ query }) => fold(topicOf({ query }));
}
