import type { Agent } from "../../agent/folder/agent.ts";
import type { Result } from "../../agent/results/results.ts";
import type { Bill } from "../../calls/errors.ts";
import type { AskOptions } from "../../harness/options.ts";
import type { Scenario } from "../suite.ts";
import type { Attempt, Call } from "../trial.ts";
import type { TrialFolder } from "../trial-folder.ts";

export interface Task {
  readonly scenario: Scenario;
  readonly repeat: number;
  readonly agent: Agent;
  readonly trialFolder: TrialFolder;
  /** With this trial's model and its share of the budget. */
  readonly options: AskOptions;
  /** To be told of all that is spent, even on a trial that fails. */
  pay(bill: Bill): void;
}

/** Throws a LotsmanError where the failure is not the agent's own, and a Stop where no later trial could do better. */
export type Harness = (task: Task) => Promise<Attempt>;

export function callOf({ command, input, summary, count, complete, about }: Result): Call {
  return { command, status: "done", input, summary, count, complete, about };
}

export function total(values: readonly (number | null)[]): number | null {
  return values.includes(null) ? null : values.reduce((sum: number, value) => sum + (value ?? 0), 0);
}
