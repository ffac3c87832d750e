// A worker's side of `judge --queue`.
import { join } from "node:path";
import type { Redis } from "ioredis";
import { LotsmanError } from "../errors.ts";
import type { Finding } from "../judge/judge-rows.ts";
import { paceOf } from "../options/services.ts";
import { openSeat, type Seat } from "../runs/seat.ts";
import { Workspace } from "../workspace/workspace.ts";
import { answersIn } from "./answers.ts";
import type { Parcels } from "./bundle.ts";
import type { Block, Terms } from "./judge.ts";
import { SharedLedger } from "./ledger.ts";

interface Taken {
  readonly seat: Promise<Seat>;
  blocks: number;
  idling?: NodeJS.Timeout;
}

/** A judge may fill gigabytes, so one that has no work for so long is let go. */
const IDLE_MS = 60_000;

/** One seat for each run that this worker is helping. */
export class Seats {
  readonly #redis: Redis;
  readonly #parcels: Parcels;
  readonly #concurrency: number | undefined;
  readonly #taken = new Map<string, Taken>();

  constructor(redis: Redis, parcels: Parcels, concurrency: number | undefined) {
    this.#redis = redis;
    this.#parcels = parcels;
    this.#concurrency = concurrency;
  }

  /** `onWidth` hears how many such blocks keep the seat busy. */
  async judge({ terms, assignments }: Block, onWidth: (blocks: number) => void): Promise<Finding[]> {
    const taken = this.#taken.get(terms.ledger) ?? { seat: this.#open(terms), blocks: 0 };
    this.#taken.set(terms.ledger, taken);
    clearTimeout(taken.idling);
    taken.blocks++;
    let seat: Seat | undefined;
    try {
      seat = await taken.seat;
      if (assignments.length >= 8) onWidth(Math.max(2, Math.ceil(seat.width / assignments.length)));
      return await seat.judge(assignments);
    } finally {
      const leave = (): void => void (this.#taken.delete(terms.ledger) && seat?.close());
      if (--taken.blocks === 0) {
        if (seat) taken.idling = setTimeout(leave, IDLE_MS).unref();
        else leave();
      }
    }
  }

  async #open(terms: Terms): Promise<Seat> {
    const folder = await this.#parcels.fetch(terms.parcel);
    const here = (path: string): string => join(folder, path);
    const { vocabulary, instructions, concurrency, budget } = terms.options;
    const options = {
      ...terms.options,
      ...{ vocabulary: vocabulary?.map(here), instructions: instructions && here(instructions) },
      concurrency: this.#concurrency ?? concurrency,
    };
    const recordings = Object.entries(terms.recordings ?? {}).map(([path, one]) => [
      path,
      { ...one, copy: here(one.copy) },
    ]);
    const workspace = new Workspace(folder);
    const ledger = new SharedLedger(this.#redis, terms, budget, paceOf(options).timeoutMs);
    const shared = {
      ledger,
      answers: answersIn(this.#redis, terms.answers),
      recordings: Object.fromEntries(recordings),
    };
    const close = async (): Promise<void> => {
      ledger.close();
      workspace.close();
    };
    try {
      const seat = await openSeat(workspace, { ...terms, options }, shared);
      if (seat.identity === terms.identity) return { ...seat, close };
      throw new LotsmanError(
        "Its vocabulary, instructions or embedder differ from the coordinator's. Install the same release and model on both.",
      );
    } catch (error) {
      await close();
      throw error;
    }
  }
}
