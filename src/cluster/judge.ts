// `judge --queue`: the coordinator reads, logs and writes, and workers judge.
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type { Redis } from "ioredis";
import { prefixOf } from "../calls/cache.ts";
import { Stop } from "../calls/errors.ts";
import { InputError } from "../errors.ts";
import { RECORDED } from "../judge/assessor/recording.ts";
import { type Brief, briefOf, type Hiring } from "../judge/hire.ts";
import type { Assignment, Crew, Finding } from "../judge/judge-rows.ts";
import type { PairSource } from "../judge/pairs/open.ts";
import { type JudgeSummary, judgeWith } from "../judge/run.ts";
import type { JudgeOptions } from "../judge/run-options.ts";
import type { Shared } from "../judge/setup.ts";
import { openSearchProvider } from "../search/searcher.ts";
import { digestOf } from "../text/hash.ts";
import { lendAnswers, takeAnswers } from "./answers.ts";
import { Dispatch } from "./dispatch.ts";
import { readLedger } from "./ledger.ts";
import { send } from "./parcel.ts";
import { connect, KEPT_SECONDS, PREFIX, type Tell } from "./redis.ts";

/** What a worker opens a seat by. Its paths start from the parcel's folder. */
export interface Terms extends Brief, Pick<Shared, "recordings"> {
  /** The hash of the fitted judge, which is a small workspace. */
  readonly parcel: string;
  /** The keys of the run's replies, and of its ledger. */
  readonly answers: string;
  readonly ledger: string;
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
  const { fill, ...packed } = packing(hiring);
  const run = `${PREFIX}:run:${digestOf([plan.config, plan.hashes])}`;
  const sitting = await sittingOf(redis, run, digestOf(packed));
  const terms: Terms = { ...packed, answers: `${run}:answers`, ledger: `${run}:${sitting}` };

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
    await redis.del(run, terms.ledger, `${terms.ledger}:calls`);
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
  const isOpen = last?.startsWith(terms) && !(await redis.hexists(`${run}:${last}`, "stop"));
  const sitting = last && isOpen ? last : `${terms}-${randomUUID().slice(0, 8)}`;
  await redis.set(run, sitting, "EX", KEPT_SECONDS);
  return sitting;
}

/** The brief, with each of the user's files in the parcel. */
function packing(hiring: Hiring): Omit<Terms, "answers" | "ledger"> & { fill(folder: string): void } {
  const brief = briefOf(hiring);
  const { workspace, embedder } = hiring.setup;
  const { vocabulary, instructions, model, search } = brief.options;
  const files: [original: string, copy: string][] = [];
  const packed = (path: string): string => {
    files.push([path, `files/${files.length}/${basename(path)}`]);
    return files.at(-1)?.[1] ?? "";
  };
  const recorded = [model, search].flatMap((name) =>
    typeof name === "string" && name.startsWith(RECORDED) ? name.slice(RECORDED.length) : [],
  );
  const recordings = Object.fromEntries(
    recorded.map((path) => [path, { copy: packed(path), realPath: realpathSync(path) }]),
  );
  const options = {
    ...brief.options,
    vocabulary: vocabulary?.map(packed),
    instructions: instructions && packed(instructions),
  };
  const { data, ...hashes } = hiring.plan.hashes;
  const own = instructions ? readFileSync(instructions, "base64") : null;
  return {
    ...{ ...brief, options, recordings },
    parcel: digestOf([
      brief.identity,
      hiring.plan.config.repair,
      hashes,
      files,
      own,
      workspace.settingsUnder("tuned "),
      hiring.plan.config.fallback,
    ]),
    fill(folder) {
      workspace.copyJudge(folder, embedder.id);
      const tuned = join(workspace.folder, "instructions");
      for (const [original, copy] of existsSync(tuned) ? [...files, [tuned, "instructions"] as const] : files)
        cpSync(original, join(folder, copy), { recursive: true, dereference: true });
    },
  };
}

function calleesOf({ calling: { consulting }, options: { search, searchUrl } }: Hiring): string[] {
  if (!consulting) return [];
  const searched = search && !search.startsWith(RECORDED) ? [openSearchProvider(search, searchUrl)] : [];
  return [...consulting.models, ...consulting.experts, ...searched].map(({ id }) => id);
}
