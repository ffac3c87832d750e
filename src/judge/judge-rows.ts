import { setImmediate } from "node:timers/promises";
import pMap, { pMapIterable } from "p-map";
import type { PairRow } from "../pairs/open.ts";
import type { Pair } from "../pairs/pair.ts";
import type { Verdict } from "../pairs/verdict.ts";
import { analyse } from "./analyse.ts";
import { type Judged, judgePair } from "./judge-pair.ts";
import type { Pipeline } from "./pipeline.ts";
import type { Setup } from "./setup.ts";
import { likeliest } from "./tiers/cascade/fusion.ts";
import type { Call } from "./tiers/model/call.ts";
import type { Trained } from "./training/train.ts";
import { type Unanswered, unanswered } from "./unanswered.ts";

/** A row to judge. It is plain data, as is its result, so that both can travel to a thread or a worker. */
export interface Task<Row = { readonly where: string } & ({ readonly pair: Pair } | { readonly error: string })> {
  readonly row: Row;
  readonly escalate: boolean | undefined;
}

export type TaskResult = { readonly calls: readonly Call[]; readonly span: readonly [number, number] } & (
  | Judged
  | Unanswered
);
export type RowResult = { readonly row: PairRow } & TaskResult;

/** With folds, each pair has the pipeline of its own fold. */
export type PipelineFor = (pair: Pair) => Trained & Pick<Pipeline, "tiers">;

/** Which pairs go to the model, and how many are in hand at once. */
type Pacing = Pick<Setup, "escalate" | "width">;

type Rows = AsyncIterable<PairRow> | Iterable<PairRow>;

/** How many finished rows may wait behind a slow one. */
const MOST_WAITING = 2000;
/** A share is taken of this many rows at a time, so that a long file need not be held whole. */
const SHARED_OUT = 5000;

/** One result for each row, in order, though several rows are in hand at once. */
export function judgeRows(
  rows: Rows,
  pipelineFor: PipelineFor,
  pacing: Pacing,
  onDone?: () => void,
): AsyncIterable<RowResult> {
  const { width } = pacing;
  let started = 0;
  const judgeRow = async (task: Task<PairRow>): Promise<RowResult> => {
    // Rows that need no call never leave the microtask queue, and no reply or signal would be heard.
    if (width > 1 || ++started % 64 === 0) await ownTurn();
    const result = await resultOf(task, pipelineFor);
    onDone?.();
    return { row: task.row, ...result };
  };
  const backpressure = width === 1 ? 1 : width + MOST_WAITING;
  return pMapIterable(tasksOf(rows, pipelineFor, pacing), judgeRow, { concurrency: width, backpressure });
}

/** A thread's or a worker's share of a run. */
export function judgeTasks(tasks: readonly Task[], pipeline: Pipeline, width: number): Promise<TaskResult[]> {
  const judgeTask = async (task: Task): Promise<TaskResult> => {
    if (width > 1) await ownTurn();
    return resultOf(task, () => pipeline);
  };
  return pMap(tasks, judgeTask, { concurrency: width });
}

export function verdictOfRow(result: RowResult): Verdict {
  if ("verdict" in result) return result.verdict;
  const { query, id } = "pair" in result.row ? result.row.pair : result.row;
  return { query, id, status: "failed", label: null, error: result.error };
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One pair is read in each turn of the event loop, so that a reply never waits behind many, with its slot idle. */
function ownTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

async function resultOf({ row, escalate }: Task, pipelineFor: PipelineFor): Promise<TaskResult> {
  const [trail, start]: [Call[], number] = [[], Date.now()];
  const result =
    "error" in row
      ? { error: row.error, pending: false }
      : await judgePair(row.pair, pipelineFor(row.pair), { escalate, trail }).catch((error: unknown) =>
          unanswered(error, row.where),
        );
  return { calls: trail, span: [start, Date.now()], ...result };
}

/** Says of each row whether it goes to the model, where `--escalate` does not leave that to the cascade. */
export async function* tasksOf(
  rows: Rows,
  pipelineFor: PipelineFor,
  { escalate, width }: Pacing,
): AsyncGenerator<Task<PairRow>> {
  if (typeof escalate !== "number") {
    for await (const row of rows) yield { row, escalate: escalate === "all" || undefined };
    return;
  }
  for await (const block of inBlocks(rows, SHARED_OUT)) {
    const doubtful = await leastSureOf(block, escalate, pipelineFor, width);
    yield* block.map((row) => ({ row, escalate: doubtful.has(row) }));
  }
}

async function leastSureOf(
  rows: readonly PairRow[],
  share: number,
  pipelineFor: PipelineFor,
  width: number,
): Promise<Set<PairRow>> {
  const appraise = async (row: PairRow): Promise<{ row: PairRow; confidence: number }[]> => {
    if ("error" in row) return [];
    const pipeline = pipelineFor(row.pair);
    // A pair that fails here fails again when it is judged, and is reported then.
    const analysis = await analyse(row.pair, pipeline).catch((error: unknown) => unanswered(error, row.where));
    if ("error" in analysis) return [];
    await setImmediate();
    const { probabilities } = pipeline.fast.answer(analysis.reading, analysis.recalled, analysis.duplicates);
    return [{ row, ...likeliest(probabilities) }];
  };
  const appraised = (await pMap(rows, appraise, { concurrency: width })).flat();
  appraised.sort((a, b) => a.confidence - b.confidence);
  return new Set(appraised.slice(0, Math.floor(share * appraised.length + 1e-9)).map(({ row }) => row));
}

export async function* inBlocks<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  size: number,
): AsyncGenerator<Item[]> {
  let block: Item[] = [];
  for await (const item of items) {
    if (block.push(item) < size) continue;
    yield block;
    block = [];
    await setImmediate();
  }
  if (block.length > 0) yield block;
}
