import { InputError } from "../../errors.ts";
import { topicOf } from "../../formats/judgments/judgment.ts";
import { openPairs, type PairRow, type PairSource } from "../../pairs/open.ts";
import type { ReadOptions } from "../../pairs/options.ts";
import type { Pair } from "../../pairs/pair.ts";
import { gradeOf, likeliestScale, parseScale, type RawLabel, type Scale } from "../../pairs/scale.ts";
import { rawLabel } from "../../pairs/values.ts";
import { isVerdictRow } from "../../pairs/verdict-columns.ts";
import { fold } from "../../text/words.ts";

export type LabelRow = Extract<PairRow, { pair: Pair }>;

export interface Labels {
  readonly name: string;
  readonly labelColumn: string | null;
  /** With or without a label. */
  readonly rows: readonly LabelRow[];
  /** One for each row that could not be read. */
  readonly errors: readonly string[];
  /** Verdicts that failed, and so have no label. */
  readonly failed: number;
  readonly notes: readonly string[];
}

/** Any file that gives pairs labels, with or without their texts. In Lotsman's own output, the labels are the verdicts. */
export async function readLabels(source: PairSource, options: ReadOptions): Promise<Labels> {
  const file = await openPairs(source, options, { onlyLabels: true, wantsVerdicts: true });
  const [rows, errors]: [LabelRow[], string[]] = [[], []];
  let holdsVerdicts = false;
  for await (const row of file.rows) {
    const isVerdict = options.columns?.label === undefined && isVerdictRow(row.cells);
    holdsVerdicts ||= isVerdict;
    if ("error" in row) errors.push(row.error);
    else rows.push(isVerdict ? { ...row, label: rawLabel(row.cells.label) } : row);
  }
  const failed = rows.filter(({ cells, label }) => label === null && cells.status === "failed").length;
  const { name, notes } = file;
  return { name, labelColumn: holdsVerdicts ? "label" : file.columns.label, rows, errors, failed, notes };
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

type Mention = Pick<Pair, "query" | "queryId">;

/** How to tell that two rows are of one query: by id where all have ids and none names two texts, and else by text. */
export function queryKeyFor(mentions: readonly Mention[]): (mention: Mention) => string {
  // In qrels the id stands for the text, and is the text itself where Lotsman wrote them from pairs without ids.
  const byText = ({ query }: Mention): string => fold(topicOf({ query }));
  const withTexts = mentions.filter(({ query, queryId }) => query !== queryId);
  const texts = new Map(withTexts.map((mention) => [mention.queryId, byText(mention)]));
  const areIdsSound =
    mentions.every(({ queryId }) => queryId !== undefined) &&
    withTexts.every((mention) => texts.get(mention.queryId) === byText(mention));
  return areIdsSound ? topicOf : byText;
}
