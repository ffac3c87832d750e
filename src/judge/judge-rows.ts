import { setImmediate } from "node:timers/promises";
import pMap, { pMapIterable } from "p-map";
import type { Judge } from "./assemble.ts";
import { type Unanswered, unanswered } from "./calling.ts";
import { likeliest } from "./cascade/fusion.ts";
import { type Judged, judgePair, prepare } from "./judge-pair.ts";
import type { Call } from "./log/trace.ts";
import type { Pair } from "./pair.ts";
import type { PairRow } from "./pairs/open.ts";

export type RowResult = {
  readonly row: PairRow;
  readonly calls: readonly Call[];
  readonly span: readonly [number, number];
} & (Judged | Unanswered);

export interface RowsOptions {
  readonly judgeFor: (pair: Pair) => Judge;
  readonly escalate: "auto" | "all" | number | undefined;
  readonly reuseLabels?: boolean | undefined;
  readonly width: number;
  readonly onDone: (done: number) => void;
}

interface Task {
  readonly row: PairRow;
  readonly escalate: boolean | undefined;
}

/** How many finished rows may wait behind a slow one. */
const MOST_WAITING = 2000;
/** A share is taken of this many rows at a time, so that a long file need not be held whole. */
const BLOCK = 5000;

/** One result for each row, in order, though several rows are in hand at once. */
export function judgeRows(
  rows: AsyncIterable<PairRow> | Iterable<PairRow>,
  options: RowsOptions,
): AsyncIterable<RowResult> {
  const { judgeFor, reuseLabels, width, onDone } = options;
  let done = 0;
  const judgeRow = async ({ row, escalate }: Task): Promise<RowResult> => {
    const [trail, start]: [Call[], number] = [[], Date.now()];
    const result =
      "error" in row
        ? { error: row.error, pending: false }
        : await judgePair(row.pair, judgeFor(row.pair), { reuseLabels, escalate, trail }).catch((error: unknown) =>
            unanswered(error, row.where),
          );
    const span = [start, Date.now()] as const;
    onDone(++done);
    // Rows that need no call never leave the microtask queue, and no reply or signal would be heard.
    if (width > 1 || done % 64 === 1) await setImmediate();
    return { row, calls: trail, span, ...result };
  };
  const backpressure = width === 1 ? 1 : width + MOST_WAITING;
  return pMapIterable(tasksOf(rows, options), judgeRow, { concurrency: width, backpressure });
}

async function* tasksOf(rows: AsyncIterable<PairRow> | Iterable<PairRow>, options: RowsOptions): AsyncGenerator<Task> {
  const { escalate } = options;
  let block: PairRow[] = [];
  for await (const row of rows) {
    if (typeof escalate !== "number") yield { row, escalate: escalate === "all" || undefined };
    else if (block.push(row) === BLOCK) {
      yield* await leastSureOf(block, escalate, options);
      block = [];
    }
  }
  if (typeof escalate === "number") yield* await leastSureOf(block, escalate, options);
}

async function leastSureOf(rows: readonly PairRow[], share: number, { judgeFor, width }: RowsOptions): Promise<Task[]> {
  const appraise = async (row: PairRow): Promise<{ row: PairRow; confidence: number }[]> => {
    if ("error" in row) return [];
    const judge = judgeFor(row.pair);
    // A pair that fails here fails again when it is judged, and is reported then.
    const prepared = await prepare(row.pair, judge).catch((error: unknown) => unanswered(error, row.where));
    if ("error" in prepared) return [];
    const { dossier, duplicates } = prepared;
    await setImmediate();
    return [{ row, ...likeliest(judge.fast.answer(dossier.reading, dossier.recalled, duplicates).probabilities) }];
  };
  const appraised = (await pMap(rows, appraise, { concurrency: width })).flat();
  appraised.sort((a, b) => a.confidence - b.confidence);
  const chosen = new Set(appraised.slice(0, Math.floor(share * appraised.length + 1e-9)).map(({ row }) => row));
  return rows.map((row) => ({ row, escalate: chosen.has(row) }));
}
