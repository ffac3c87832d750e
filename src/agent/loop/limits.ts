import { Stop } from "../../calls/errors.ts";
import type { Ledger } from "../../calls/ledger.ts";
import type { Limit } from "../events.ts";
import type { Prompt } from "./prompt.ts";

export interface Bounds {
  /** Replies in which the model may call commands. */
  readonly steps: number;
  readonly seconds: number;
}

export const DEFAULT_BOUNDS: Bounds = { steps: 15, seconds: 300 };
/** Commands get this share of the time, and the rest is kept for the answer. */
const WORKING_SHARE = 0.8;
/** So many steps in a row in which no call ran. */
const MOST_MISTAKES = 3;
/** A step, the answer after it, which is dearer, and some to spare. */
const CALLS_IN_HAND = 3;

/** A turn's steps, time and money. Each runs out softly first, so that the model can still answer. */
export class Limits {
  readonly #bounds: Bounds;
  readonly #ledger: Ledger;
  readonly #working = new AbortController();
  readonly #timers: NodeJS.Timeout[];

  constructor(bounds: Bounds, ledger: Ledger) {
    this.#bounds = bounds;
    this.#ledger = ledger;
    const late = new Stop(`The limit of ${bounds.seconds} s ran out. Raise --max-seconds.`);
    this.#timers = [
      setTimeout(() => this.#working.abort(late), bounds.seconds * 1000 * WORKING_SHARE),
      setTimeout(() => this.end(late), bounds.seconds * 1000),
    ];
  }

  /** For commands. */
  get signal(): AbortSignal {
    return this.#working.signal;
  }

  /** `nextCost` is asked only where there is a budget. */
  reached({ exchanges }: Prompt, nextCost: () => number): Limit | undefined {
    const { budget, spending } = this.#ledger;
    const lastRun = exchanges.findLastIndex(({ heard }) => heard.some((one) => "ran" in one && one.ran));
    if (exchanges.length >= this.#bounds.steps) return "steps";
    if (exchanges.length - 1 - lastRun >= MOST_MISTAKES) return "mistakes";
    if (this.signal.aborted) return "time";
    if (budget !== undefined && (spending.costUsd ?? 0) + CALLS_IN_HAND * nextCost() > budget) return "cost";
    return undefined;
  }

  /** Cuts off the commands and the model at once. */
  end(stop = new Stop("The run has ended.")): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#working.abort(this.#ledger.stop(stop));
    this.#ledger.close();
  }
}
