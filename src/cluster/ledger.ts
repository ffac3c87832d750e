import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { type Bill, BudgetStop, CallError, Stop } from "../calls/errors.ts";
import { Ledger, overBudget, type Spending } from "../calls/ledger.ts";
import { PutAside } from "./order.ts";
import { KEPT_SECONDS, NOW } from "./redis.ts";

/** Charges the most that a call may cost, until it is settled. A call whose worker dies stays charged: it may have been billed. */
const RESERVE = `${NOW}
  local id, most, budget = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
  if redis.call("EXISTS", KEYS[3]) == 0 then return "unwanted" end
  local stop = redis.call("HGET", KEYS[1], "stop")
  if stop then return stop end
  if not budget or redis.call("ZSCORE", KEYS[2], id) then return "go" end
  local charged = tonumber(redis.call("HGET", KEYS[1], "charged") or 0)
  local others = redis.call("ZCOUNT", KEYS[2], now, "+inf")
  if not (most and charged + most <= budget or not most and others == 0 and charged < budget) then
    return others > 0 and "wait" or "over"
  end
  redis.call("HINCRBYFLOAT", KEYS[1], "charged", most and ARGV[2] or 0)
  redis.call("ZADD", KEYS[2], now + ARGV[4], id)
  redis.call("EXPIRE", KEYS[2], ${KEPT_SECONDS})
  return "go"`;
const SETTLE =
  'if redis.call("ZREM", KEYS[2], ARGV[1]) == 1 then redis.call("HINCRBYFLOAT", KEYS[1], "charged", ARGV[2]) end';
const WAIT_MS = 50;

/** A worker's ledger, whose budget, counts and stop are those of all the workers. They are the fields of one hash. */
export class SharedLedger extends Ledger {
  readonly #redis: Redis;
  readonly #key: string;
  readonly #wanted: string;
  readonly #timeoutMs: number;
  #isClosed = false;

  constructor(
    redis: Redis,
    { ledger: key, wanted }: { ledger: string; wanted: string },
    budget: number | undefined,
    timeoutMs: number,
  ) {
    super(budget);
    this.#redis = redis;
    this.#key = key;
    this.#wanted = wanted;
    this.#timeoutMs = timeoutMs;
  }

  override async pay<Result extends { bill: Bill }>(
    most: () => number | undefined,
    call: () => Promise<Result>,
  ): Promise<Result> {
    const id = randomUUID();
    const reserved = await this.#reserve(id, most);
    let owed = 0;
    try {
      const result = await super.pay(() => 0, call);
      owed = result.bill.costUsd ?? 0;
      return result;
    } catch (error) {
      if (error instanceof CallError)
        owed = (error.details.bill?.costUsd ?? 0) + (error.details.mayBeBilled ? reserved : 0);
      throw error;
    } finally {
      if (this.budget !== undefined) this.#note(this.#run(SETTLE, id, (owed - reserved).toFixed(12)));
    }
  }

  override count(what: Parameters<Ledger["count"]>[0]): void {
    super.count(what);
    this.#note(this.#redis.hincrby(this.#key, what, 1));
  }

  override enter(bill: Bill): void {
    super.enter(bill);
    const { inputTokens, outputTokens, costUsd } = bill;
    const sums = { inputTokens, outputTokens, ...(costUsd === null ? { unpriced: 1 } : { costUsd }) };
    for (const [field, more] of Object.entries(sums))
      this.#note(this.#redis.hincrbyfloat(this.#key, field, more.toFixed(12)));
  }

  override stop(stop: Stop): Stop {
    const isOwn = !(stop instanceof BudgetStop);
    if (!this.stopped && !this.#isClosed)
      this.#note(this.#redis.hsetnx(this.#key, "stop", (isOwn ? `On the worker ${hostname()}: ` : "") + stop.message));
    return super.stop(stop);
  }

  override close(): void {
    this.#isClosed = true;
    super.close();
  }

  async #reserve(id: string, most: () => number | undefined): Promise<number> {
    for (;;) {
      this.stopping.throwIfAborted();
      const sum = most();
      const word = await this.#run(RESERVE, id, sum?.toFixed(12) ?? "", this.budget ?? "", this.#timeoutMs);
      if (word === "go") return sum ?? 0;
      if (word === "unwanted") throw new PutAside();
      if (word !== "wait") throw this.stop(word === "over" ? overBudget(this.budget) : new Stop(String(word)));
      await sleep(WAIT_MS);
    }
  }

  #run(script: string, ...values: (string | number)[]): Promise<unknown> {
    return this.#redis.eval(script, 3, this.#key, `${this.#key}:calls`, this.#wanted, ...values);
  }

  /** Nobody waits for a count. A job's result does, by asking the server anything after it. */
  #note(sent: Promise<unknown>): void {
    sent.catch(() => {});
  }
}

/** What the workers have spent, and why they have stopped, if they have. */
export async function readLedger(
  redis: Redis,
  key: string,
): Promise<{ spending: Omit<Spending, "tokens">; stop: string | undefined }> {
  const fields = await redis.hgetall(key);
  const sum = (name: keyof Spending): number => Number(fields[name] ?? 0);
  return {
    stop: fields.stop,
    spending: {
      ...{ modelCalls: sum("modelCalls"), searches: sum("searches"), cached: sum("cached"), faults: sum("faults") },
      ...{
        inputTokens: sum("inputTokens"),
        outputTokens: sum("outputTokens"),
        costUsd: fields.unpriced ? null : sum("costUsd"),
      },
    },
  };
}
