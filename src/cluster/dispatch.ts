import { hostname } from "node:os";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { shareGate } from "../calls/gate.ts";
import { LotsmanError } from "../errors.ts";
import { VERSION } from "../version.ts";
import { type InWorkspace, workspaceFolder } from "../workspace/in-workspace.ts";
import { gateIn } from "./gate.ts";
import { type Kind, type Order, wantedKey } from "./order.ts";
import { PREFIX, type Tell } from "./redis.ts";

/** A coordinator that is silent for so long has gone, and its jobs are put aside, unpaid for, until it is back. */
export const SILENCE_SECONDS = 4;
const [BEAT_MS, POLL_MS, PATIENCE_MS] = [1000, 20, 5000];
const DAY = { age: 24 * 3600 };

/** The coordinator's end of a queue. A job's id is made from its work, so sending it again, in this process or the next, never doubles it. */
export class Dispatch<Work, Result> {
  readonly #redis: Redis;
  readonly #queue: Queue;
  readonly #wanted: string;
  readonly #out = new Map<string, Work>();
  readonly #supply: () => Promise<void>;
  readonly #timers: NodeJS.Timeout[];
  #resending: Promise<void> | undefined;
  #isClosed = false;

  /** `supply` puts in the server all else that the jobs need. It is called again whenever that may have been lost. */
  constructor(redis: Redis, kind: Kind, run: string, supply: () => Promise<void>, tell: Tell) {
    shareGate(gateIn(redis));
    this.#redis = redis;
    this.#queue = new Queue(kind, { connection: redis, prefix: PREFIX }).on("error", () => {});
    this.#wanted = wantedKey(run);
    this.#supply = supply;
    const unmanned = async (): Promise<void> => {
      if ((await this.workers()) === 0)
        tell("No worker is on this queue yet. Start some with: lotsman worker --queue URL");
    };
    this.#timers = [setInterval(() => this.#beat(), BEAT_MS), setTimeout(unmanned, PATIENCE_MS)];
    this.#beat();
  }

  /** Some hosted servers will not tell. */
  workers(): Promise<number | undefined> {
    return this.#queue.getWorkersCount().catch(() => undefined);
  }

  async send(id: string, work: Work): Promise<void> {
    this.#out.set(id, work);
    const order: Order<Work> = { version: VERSION, wanted: this.#wanted, work };
    await this.#queue.add("job", order, { jobId: id, removeOnComplete: DAY, removeOnFail: DAY });
  }

  /** Waits for a job that was sent, and takes it out of the server. */
  async resultOf(id: string): Promise<Result> {
    while (!this.#isClosed) {
      const state = await this.#queue.getJobState(id);
      if (state !== "completed" && state !== "failed" && state !== "unknown") {
        await sleep(POLL_MS);
        continue;
      }
      const job = await this.#queue.getJob(id);
      if (job && state !== "unknown" && (job.returnvalue || state === "failed")) {
        this.#out.delete(id);
        await this.#queue.remove(id);
        if (state === "failed") throw new LotsmanError(job.failedReason);
        return job.returnvalue;
      }
      await this.#resend();
      await sleep(POLL_MS);
    }
    throw new LotsmanError("The run has ended.");
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers) clearInterval(timer);
    await this.#redis.del(this.#wanted);
    await this.#queue.close();
  }

  #beat(): void {
    this.#redis.set(this.#wanted, "", "EX", SILENCE_SECONDS).catch(() => {});
  }

  /** A job was put aside, or the server has lost it; and so, most likely, the others too. */
  #resend(): Promise<void> {
    const resend = async (): Promise<void> => {
      this.#beat();
      await this.#supply();
      for (const [id, work] of this.#out) await this.send(id, work);
    };
    this.#resending ??= resend().finally(() => {
      this.#resending = undefined;
    });
    return this.#resending;
  }
}

/** Tells this workspace's runs from the same runs of another. */
export function homeOf(options: InWorkspace): string {
  return `${hostname()} ${resolve(workspaceFolder(options))}`;
}
