// `judge --queue`: the coordinator reads, logs and writes, and workers judge.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { prefixOf } from "../calls/cache.ts";
import { Stop } from "../calls/errors.ts";
import { InputError } from "../errors.ts";
import type { Assignment, Crew, Finding } from "../judge/judge-rows.ts";
import { RECORDED } from "../judge/tiers/model/recording.ts";
import type { PairSource } from "../pairs/open.ts";
import { type JudgeSummary, judgeWith } from "../runs/judge.ts";
import type { JudgeOptions } from "../runs/options.ts";
import type { Hiring } from "../runs/pool.ts";
import { openSearchProvider } from "../search/searcher.ts";
import { digestOf } from "../text/hash.ts";
import { lendAnswers, takeAnswers } from "./answers.ts";
import { send } from "./bundle.ts";
import { Dispatch, homeOf, SILENCE_SECONDS } from "./dispatch.ts";
import { readLedger } from "./ledger.ts";
import { wantedKey } from "./order.ts";
import { type PackedBrief, packJudge } from "./packing.ts";
import { connect, KEPT_SECONDS, PREFIX, type Tell } from "./redis.ts";

/** What a worker opens a seat by. */
export interface Terms extends PackedBrief {
  /** The keys of the run's replies, of its ledger, and of its coordinator's pulse. */
  readonly answers: string;
  readonly ledger: string;
  readonly wanted: string;
}

export interface Block {
  readonly terms: Terms;
  readonly assignments: readonly Assignment[];
}

/** A few pairs a block share a small file out evenly, and more spare the coordinator in a large one. */
const BLOCKS = {
  small: { blockSize: 8, mostBlocks: 500 },
  large: { blockSize: 64, mostBlocks: 300 },
  fast: { blockSize: 100, mostBlocks: 100 },
};
const LARGE = 100_000;
const LOCAL_ONLY = { folds: "--folds", dryRun: "--dry-run", batchOut: "--batch-out", batchIn: "--batch-in" } as const;

export async function judgeOnQueue(
  url: string,
  source: PairSource,
  options: JudgeOptions,
  tell: Tell,
): Promise<JudgeSummary> {
  for (const [option, flag] of Object.entries(LOCAL_ONLY))
    if (options[option as keyof typeof LOCAL_ONLY])
      throw new InputError(`${flag} runs in one process. Leave out --queue.`);
  const redis = await connect(url, tell);
  return judgeWith((hiring) => workersOn(redis, hiring, tell), source, { ...options, callsElsewhere: true }).finally(
    () => redis.disconnect(),
  );
}

async function workersOn(redis: Redis, hiring: Hiring, tell: Tell): Promise<Crew> {
  const { setup, calling, plan, pairs = 0 } = hiring;
  const { workspace, ledger } = setup;
  const { fill, ...packed } = packJudge(hiring);
  const run = `${PREFIX}:run:${digestOf([plan.config, plan.hashes, homeOf(hiring.options)])}`;
  // Rows from a pipe cannot be known for the same again.
  const sitting = plan.hashes.data ? await sittingOf(redis, run, digestOf(packed)) : randomUUID();
  const terms: Terms = {
    ...packed,
    answers: `${run}:answers`,
    ledger: `${run}:${sitting}`,
    wanted: wantedKey(sitting),
  };

  const supply = async (): Promise<void> => {
    await send(redis, terms.parcel, fill);
    if (await redis.hexists(terms.ledger, "supplied")) return;
    await lendAnswers(workspace, calleesOf(hiring).map(prefixOf), redis, terms.answers);
    await redis.multi().hset(terms.ledger, "supplied", 1).expire(terms.ledger, KEPT_SECONDS).exec();
  };
  await supply();
  const dispatch = new Dispatch<Block, Finding[]>(redis, "pairs", sitting, supply, tell);
  const catchUp = async (): Promise<void> => {
    const { spending, stop } = await readLedger(redis, terms.ledger);
    ledger.setElsewhere(spending);
    if (stop) ledger.stop(new Stop(stop));
  };
  const watching = setInterval(() => catchUp().catch(() => {}), 1000);

  let turn: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    clearInterval(watching);
    await dispatch.close();
    await catchUp();
    await takeAnswers(workspace, redis, terms.answers);
    // After a failure, calls in flight may yet write to the ledger.
    await redis.multi().del(run, `${terms.ledger}:calls`).expire(terms.ledger, 600).exec();
  };
  return {
    ...BLOCKS[!calling.assessor ? "fast" : pairs < LARGE ? "small" : "large"],
    judge(assignments) {
      const id = `${sitting}-${digestOf(assignments)}`;
      // The verdicts are wanted in order, so only the first that is out need be asked after.
      const findings = Promise.all([turn, dispatch.send(id, { terms, assignments })]).then(() => dispatch.resultOf(id));
      turn = findings;
      return findings;
    },
    close: () => (closing ??= close()),
  };
}

/** A killed coordinator's jobs and budget are taken up, unless its limits were others or its calls had stopped. */
async function sittingOf(redis: Redis, run: string, terms: string): Promise<string> {
  const last = await redis.get(run);
  for (const since = performance.now(); last && (await redis.exists(wantedKey(last))); await sleep(100))
    if (performance.now() - since > 2000 * SILENCE_SECONDS)
      throw new InputError("This very run is going on in another process. Wait for it, or stop it.");
  const isOpen = last?.startsWith(terms) && !(await redis.hexists(`${run}:${last}`, "stop"));
  const sitting = last && isOpen ? last : `${terms}-${randomUUID().slice(0, 8)}`;
  await redis.set(run, sitting, "EX", KEPT_SECONDS);
  return sitting;
}

function calleesOf({ calling: { consulting }, options: { search, searchUrl } }: Hiring): string[] {
  if (!consulting) return [];
  const searched = search && !search.startsWith(RECORDED) ? [openSearchProvider(search, searchUrl)] : [];
  return [...consulting.models, ...consulting.experts, ...searched].map(({ id }) => id);
}
