import { randomBytes } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../errors.ts";
import { Workspace } from "../store/workspace.ts";
import type { Judge } from "./assemble.ts";
import { judgePair } from "./judge-pair.ts";
import { type PlacedLabel, refuseAnotherScale, scaleFor } from "./labels.ts";
import type { FileSummary } from "./learn-summary.ts";
import { type Options, workspaceFolder } from "./options.ts";
import { openPairs, type PairFile, type PairRow, type PairSource } from "./pairs/open.ts";
import { createVerdictFile, type VerdictFile } from "./pairs/write.ts";
import type { Label } from "./scale.ts";
import { loadJudge, settle } from "./setup.ts";
import { type Counts, Tally } from "./tally.ts";
import type { Verdict } from "./verdict.ts";

export interface JudgeOptions extends Options {
  /** A .jsonl, .json, .csv, .tsv or .xlsx file for the verdicts, or "-" for JSONL on standard output. */
  out?: string;
  /** Give a pair that was learned its learned label, without judging it. */
  reuseLabels?: boolean;
}

export interface JudgeSummary extends Counts {
  run: string;
  file: FileSummary;
  out: string | null;
  scale: Label[];
  embeddings: string;
  /** How many labelled pairs the judge had learned. */
  memory: number;
  modelCalls: number;
  searches: number;
  tokens: number;
  costUsd: number;
  notes: string[];
  /** In the order of the pairs. Present unless they went to `out`. */
  verdicts?: Verdict[];
}

/** The rows whose labels settle the scale. */
const SURVEYED_ROWS = 200;

/**
 * Judges pairs, and measures agreement where they carry labels. A bad row becomes a failed verdict; what stops the
 * whole run is thrown.
 *
 * @example
 * const { verdicts } = await judge([{ query: "aspirin", name: "Green Cross", rubric: "Pharmacy" }]);
 * const { agreement } = await judge("dev.jsonl", { out: "verdicts.csv" });
 */
export function judge(
  source: PairSource,
  options?: JudgeOptions & { out?: undefined },
): Promise<Required<Pick<JudgeSummary, "verdicts">> & JudgeSummary>;
export function judge(source: PairSource, options?: JudgeOptions): Promise<JudgeSummary>;
export async function judge(source: PairSource, options: JudgeOptions = {}): Promise<JudgeSummary> {
  const startedAt = new Date();
  const file = await openPairs(source, options);
  let output: VerdictFile | undefined;
  let workspace: Workspace | undefined;
  try {
    refuseToOverwrite(source, options.out);
    output = options.out === undefined ? undefined : await createVerdictFile(options.out);
    workspace = new Workspace(workspaceFolder(options));
    const { first, rows } = await lookAhead(file.rows, SURVEYED_ROWS);
    const scale = scaleFor(first.flatMap(labelsOf), workspace, options);
    const setup = await settle(workspace, options);
    const loaded = await loadJudge(setup, scale);

    const tally = new Tally(scale);
    const verdicts: Verdict[] = [];
    const labels: PlacedLabel[] = [];
    for await (const row of rows) {
      const verdict = await judgeRow(row, loaded, tally, options);
      if (output) await output.write(verdict, row.cells);
      else verdicts.push(verdict);
      labels.push(...labelsOf(row));
      await keepInTouch(tally.pairs, file, options);
    }
    // A file sorted by label shows its scale only at its end.
    refuseAnotherScale(labels, scale, workspace);
    const notes = [...setup.notes, ...((await output?.commit()) ?? [])];

    const summary: JudgeSummary = {
      run: `${startedAt.toISOString().slice(0, 10).replaceAll("-", "")}-${randomBytes(3).toString("hex")}`,
      ...tally.total(),
      modelCalls: 0,
      searches: 0,
      tokens: 0,
      costUsd: 0,
      file: { name: file.name, columns: file.columns, notes: file.notes },
      out: options.out ?? null,
      scale: scale.map(({ label }) => label),
      embeddings: setup.embeddings,
      memory: loaded.memory.examples.length,
      notes,
    };
    workspace.saveRun(summary.run, startedAt, summary);
    return output ? summary : { ...summary, verdicts };
  } finally {
    workspace?.close();
    await Promise.all([output?.discard(), file.close()]);
  }
}

function labelsOf(row: PairRow): PlacedLabel[] {
  return "pair" in row && row.label !== null ? [{ label: row.label, where: row.where }] : [];
}

async function judgeRow(row: PairRow, judge: Judge, tally: Tally, options: JudgeOptions): Promise<Verdict> {
  if ("error" in row) {
    tally.addFailure(row.error);
    return { query: row.query, id: row.id, status: "failed", label: null, error: row.error };
  }
  const judged = await judgePair(row.pair, judge, options);
  tally.add(judged, row);
  return judged.verdict;
}

/** Reports progress, and now and then lets the event loop run, without which no signal would be heard. */
async function keepInTouch(done: number, file: PairFile, { onProgress }: JudgeOptions): Promise<void> {
  const fraction = file.fractionRead();
  onProgress?.({ step: "Judging", done, total: fraction ? Math.round(done / fraction) : undefined, unit: "pairs" });
  if (done % 64 === 1) await setImmediate();
}

/** The verdicts hold nothing of a row that could not be read, so writing them over their input could lose it. */
function refuseToOverwrite(source: PairSource, out: string | undefined): void {
  if (typeof source !== "string" || out === undefined || out === "-" || !existsSync(out) || source === "-") return;
  if (realpathSync(source) === realpathSync(out)) {
    throw new InputError(`${out} is the file being judged. Give --out another name.`);
  }
}

/** The first items, and then all of them, the first included. */
async function lookAhead<Item>(
  items: AsyncIterable<Item>,
  count: number,
): Promise<{ first: Item[]; rows: AsyncIterable<Item> }> {
  const iterator = items[Symbol.asyncIterator]();
  const first: Item[] = [];
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    if (first.push(next.value) === count) break;
  }
  async function* all(): AsyncGenerator<Item> {
    yield* first;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { first, rows: all() };
}
