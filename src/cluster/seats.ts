// A worker's side of `judge --queue`.
import { join } from "node:path";
import type { Redis } from "ioredis";
import { LotsmanError } from "../errors.ts";
import type { Finding } from "../judge/judge-rows.ts";
import { paceOf } from "../judge/model-options.ts";
import { openSeat, type Seat } from "../judge/seat.ts";
import { Workspace } from "../store/workspace.ts";
import { answersIn } from "./answers.ts";
import type { Block, Terms } from "./judge.ts";
import { SharedLedger } from "./ledger.ts";
import type { Parcels } from "./parcel.ts";

interface Taken {
  readonly seat: Promise<Seat | undefined>;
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

  /** `onWidth` hears how many such blocks keep the seat busy. Undefined if the server has lost the judge. */
  async judge({ terms, assignments }: Block, onWidth: (blocks: number) => void): Promise<Finding[] | undefined> {
    const taken = this.#taken.get(terms.ledger) ?? { seat: this.#open(terms), blocks: 0 };
    this.#taken.set(terms.ledger, taken);
    clearTimeout(taken.idling);
    taken.blocks++;
    let seat: Seat | undefined;
    try {
      seat = await taken.seat;
      if (seat && assignments.length >= 8) onWidth(Math.max(2, Math.ceil(seat.width / assignments.length)));
      return await seat?.judge(assignments);
    } finally {
      const leave = (): void => void (this.#taken.delete(terms.ledger) && seat?.close());
      if (--taken.blocks === 0) {
        if (seat) taken.idling = setTimeout(leave, IDLE_MS).unref();
        else leave();
      }
    }
  }

  async #open(terms: Terms): Promise<Seat | undefined> {
    const folder = await this.#parcels.fetch(terms.parcel);
    if (!folder) return undefined;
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
    const seat = await openSeat(
      workspace,
      { ...terms, options },
      {
        ledger: new SharedLedger(this.#redis, terms.ledger, budget, paceOf(options).timeoutMs),
        answers: answersIn(this.#redis, terms.answers),
        recordings: Object.fromEntries(recordings),
      },
    );
    if (seat.identity !== terms.identity)
      throw new LotsmanError(
        "Its vocabulary, instructions or embedder differ from the coordinator's. Install the same release and model on both.",
      );
    return { ...seat, close: () => seat.close().finally(() => workspace.close()) };
  }
}
