import { rmSync } from "node:fs";
import pMap from "p-map";
import type { Agent } from "../agent/folder/agent.ts";
import { Stop } from "../calls/errors.ts";
import type { Ledger } from "../calls/ledger.ts";
import { LotsmanError } from "../errors.ts";
import type { Entrant } from "./entrants.ts";
import type { Grader } from "./grading/by-model.ts";
import { grade } from "./grading/grade.ts";
import type { Stages } from "./stage.ts";
import type { Scenario } from "./suite.ts";
import type { Attempt, Trial, Tried } from "./trial.ts";

export interface Planned {
  readonly entrant: Entrant;
  readonly scenario: Scenario;
  readonly agent: Agent;
  readonly repeat: number;
  /** What an unfinished run had already made of it. */
  readonly attempt: Attempt | undefined;
}

interface Running {
  readonly stages: Stages;
  readonly grader: Grader | undefined;
  readonly ledger: Ledger;
  readonly concurrency: number;
  /** Told before the grading, so that a kill in between does not lose what was paid for. */
  onAttempt(tried: Tried): void;
  onDone(count: number): void;
}

/** So many of an entrant's trials in a row that fail alike: its key is wrong, or its server is down. */
const MOST_FAILURES = 3;

/** Side by side, each in a folder of its own. A trial that fails has an error in place of a score. */
export function runTrials(
  planned: readonly Planned[],
  { stages, grader, ledger, concurrency, onAttempt, onDone }: Running,
): Promise<Trial[]> {
  const failures = new Map<Entrant, string[]>();

  const attemptOf = async ({ entrant, scenario, agent, repeat }: Planned): Promise<Attempt> => {
    ledger.stopping.throwIfAborted();
    const [failure, ...same] = failures.get(entrant) ?? [];
    if (same.length + 1 >= MOST_FAILURES) throw new LotsmanError(failure);
    // Each trial in flight may spend its share of what is left, and the judge keeps one more.
    const budget =
      ledger.budget && (ledger.budget - (ledger.spending.costUsd ?? 0)) / (Math.min(concurrency, planned.length) + 1);
    const stage = await stages.set(scenario);
    try {
      const attempt = await entrant.attempt({
        scenario,
        repeat,
        agent,
        stage,
        options: { ...entrant.options, budget, onProgress: undefined },
        pay: (bill) => ledger.enter(bill),
      });
      failures.delete(entrant);
      return attempt;
    } catch (error) {
      if (error instanceof Stop && /budget/.test(error.message)) ledger.stop(error);
      if (error instanceof LotsmanError)
        failures.set(entrant, [error.message, ...(failures.get(entrant) ?? []).filter((one) => one === error.message)]);
      throw error;
    } finally {
      rmSync(stage.folder, { recursive: true, force: true });
    }
  };

  const runOne = async (one: Planned): Promise<Trial> => {
    const { entrant, scenario, repeat } = one;
    const head = {
      harness: entrant.harness,
      model: entrant.model,
      scenario: scenario.id,
      repeat,
      turns: scenario.turns,
    };
    try {
      const attempt = one.attempt ?? (await attemptOf(one));
      if (!one.attempt) onAttempt({ ...head, attempt });
      return { ...head, attempt, ...(await grade(scenario, attempt, grader)) };
    } catch (error) {
      if (!(error instanceof LotsmanError)) throw error;
      return { ...head, attempt: null, criteria: [], score: null, answerScore: null, error: error.message };
    }
  };
  let done = 0;
  onDone(done);
  return pMap(planned, (one) => runOne(one).finally(() => onDone(++done)), { concurrency });
}
