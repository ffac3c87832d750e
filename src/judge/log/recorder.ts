import { randomBytes } from "node:crypto";
import { LotsmanError } from "../../errors.ts";
import type { Agreement } from "../../metrics/agreement.ts";
import type { RunLog } from "../../store/run-log.ts";
import type { Label } from "../scale.ts";
import { fingerprintOf, type Plan } from "./plan.ts";
import type { Trace } from "./trace.ts";

export interface RunLabels {
  /** For finding the run again. */
  name?: string;
  /** The hypothesis: what this run is meant to show. */
  note?: string;
}

/** An earlier run of the same data, memory, instructions and configuration. */
export interface Repeat {
  run: string;
  name: string | null;
  startedAt: string;
  notes: readonly string[];
  agreement?: Pick<Agreement<Label>, "n" | "accuracy" | "accuracyInterval" | "kappa">;
}

const TRACES_A_BLOCK = 200;

/** Writes one run into the log as it goes. Without a log, as in a dry run, it only has an id. */
export class Recorder {
  readonly id: string;
  readonly #log: RunLog | undefined;
  #traces: Trace[] = [];
  #fault: LotsmanError | undefined;

  constructor(log: RunLog | undefined, plan: Plan, { name, note }: RunLabels) {
    const startedAt = new Date().toISOString();
    this.id = `${startedAt.slice(0, 10).replaceAll("-", "")}-${randomBytes(3).toString("hex")}`;
    this.#log = log;
    log?.start({ id: this.id, name: name || null, notes: note ? [note] : [], startedAt, plan });
  }

  add(trace: Trace): void {
    if (this.#traces.push(trace) === TRACES_A_BLOCK) this.#flush();
  }

  /** Returns a warning if the log could not be written, which is no reason to lose the verdicts too. */
  finish(plan: Plan, summary: object, isWhole: boolean): string[] {
    this.#flush();
    this.#write((log) => log.finish(this.id, plan, summary, isWhole ? fingerprintOf(plan) : null));
    return this.#fault ? [`The run is not in the log. ${this.#fault.message}`] : [];
  }

  #flush(): void {
    if (this.#traces.length > 0) this.#write((log) => log.addTraces(this.id, this.#traces));
    this.#traces = [];
  }

  #write(write: (log: RunLog) => void): void {
    try {
      if (this.#log && !this.#fault) write(this.#log);
    } catch (error) {
      if (!(error instanceof LotsmanError)) throw error;
      this.#fault = error;
    }
  }
}

/** The first run that finished this experiment. */
export function repeatOf(log: RunLog, plan: Plan): Repeat | undefined {
  const earlier = plan.hashes.data === undefined ? undefined : log.all(fingerprintOf(plan)).at(-1);
  if (!earlier) return undefined;
  const { id: run, name, startedAt, notes } = earlier;
  const { agreement } = earlier.summary as Pick<Repeat, "agreement">;
  if (!agreement) return { run, name, startedAt, notes };
  const { n, accuracy, accuracyInterval, kappa } = agreement;
  return { run, name, startedAt, notes, agreement: { n, accuracy, accuracyInterval, kappa } };
}
