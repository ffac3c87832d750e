import { setImmediate } from "node:timers/promises";
import pMap, { pMapIterable } from "p-map";
import type { PairRow } from "../pairs/open.ts";
import type { Pair } from "../pairs/pair.ts";
import { type Unanswered, unanswered } from "./calling.ts";
import { type Judged, judgePair, prepare } from "./judge-pair.ts";
import { likeliest } from "./tiers/cascade/fusion.ts";
import type { Call } from "./tiers/model/call.ts";
import type { Trained } from "./training/train.ts";

/** What came of a pair. Plain data, as is an assignment, so that both can travel. */
export type Finding = { readonly calls: readonly Call[]; readonly span: readonly [number, number] } & (
  | Judged
  | Unanswered
);
export type RowResult = { readonly row: PairRow } & Finding;

export interface Assignment {
  readonly row: { readonly where: string } & ({ readonly pair: Pair } | { readonly error: string });
  readonly escalate: boolean | undefined;
}

/** Threads or workers, who take the pairs a block at a time. */
export interface Crew {
  readonly blockSize: number;
  /** How many blocks may be out at once. */
  readonly mostBlocks: number;
  judge(block: readonly Assignment[]): Promise<Finding[]>;
  /** May be called twice. */
  close(): Promise<void>;
}

export interface RowsOptions {
  readonly crew?: Crew | undefined;
  readonly judgeFor: (pair: Pair) => Trained;
  readonly escalate: "auto" | "all" | number | undefined;
  readonly reuseLabels?: boolean | undefined;
  readonly width: number;
  readonly onDone: (done: number) => void;
}

interface Task extends Assignment {
  readonly row: PairRow;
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
  const { crew, width, onDone } = options;
  if (crew) return inBlocks(tasksOf(rows, options), crew, onDone);
  let done = 0;
  const judgeRow = async (task: Task): Promise<RowResult> => {
    // Rows that need no call never leave the microtask queue, and no reply or signal would be heard.
    if (width > 1 || done % 64 === 1) await ownTurn();
    const finding = await findingOn(task, options);
    onDone(++done);
    return { row: task.row, ...finding };
  };
  const backpressure = width === 1 ? 1 : width + MOST_WAITING;
  return pMapIterable(tasksOf(rows, options), judgeRow, { concurrency: width, backpressure });
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** One pair is read in each turn of the event loop, so that a reply never waits behind many, with its slot idle. */
export function ownTurn(): Promise<unknown> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}

export async function findingOn(
  { row, escalate }: Assignment,
  { judgeFor, reuseLabels }: Pick<RowsOptions, "judgeFor" | "reuseLabels">,
): Promise<Finding> {
  const [trail, start]: [Call[], number] = [[], Date.now()];
  const result =
    "error" in row
      ? { error: row.error, pending: false }
      : await judgePair(row.pair, judgeFor(row.pair), { reuseLabels, escalate, trail }).catch((error: unknown) =>
          unanswered(error, row.where),
        );
  return { calls: trail, span: [start, Date.now()], ...result };
}

async function* inBlocks(
  tasks: AsyncIterable<Task>,
  crew: Crew,
  onDone: RowsOptions["onDone"],
): AsyncGenerator<RowResult> {
  async function* blocks(): AsyncGenerator<Task[]> {
    let block: Task[] = [];
    for await (const task of tasks) {
      if (block.push(task) < crew.blockSize) continue;
      yield block;
      block = [];
      await setImmediate();
    }
    if (block.length > 0) yield block;
  }
  const assignmentOf = ({ row, escalate }: Task): Assignment => ({
    row: "error" in row ? { where: row.where, error: row.error } : { where: row.where, pair: row.pair },
    escalate,
  });
  const judged = async (block: Task[]): Promise<RowResult[]> =>
    (await crew.judge(block.map(assignmentOf))).map((finding, at) => ({ row: (block[at] as Task).row, ...finding }));
  let done = 0;
  for await (const results of pMapIterable(blocks(), judged, { concurrency: crew.mostBlocks })) {
    done += results.length;
    onDone(done);
    yield* results;
  }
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
    const { analysis, duplicates } = prepared;
    await setImmediate();
    return [{ row, ...likeliest(judge.fast.answer(analysis.reading, analysis.recalled, duplicates).probabilities) }];
  };
  const appraised = (await pMap(rows, appraise, { concurrency: width })).flat();
  appraised.sort((a, b) => a.confidence - b.confidence);
  const chosen = new Set(appraised.slice(0, Math.floor(share * appraised.length + 1e-9)).map(({ row }) => row));
  return rows.map((row) => ({ row, escalate: chosen.has(row) }));
}
