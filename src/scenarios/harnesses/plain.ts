import { join } from "node:path";
import type { Turn } from "../../agent/conversation.ts";
import { DEFAULT_BOUNDS, Limits } from "../../agent/loop/limits.ts";
import { runLoop } from "../../agent/loop/loop.ts";
import { readText, SHIPPED } from "../../agent/texts.ts";
import { BudgetStop } from "../../calls/errors.ts";
import { Ledger } from "../../calls/ledger.ts";
import { secondsSince } from "../../calls/service.ts";
import { clientFor, modelFor, openAgentModel } from "../../harness/models.ts";
import { filled } from "../../text/template.ts";
import type { Harness } from "./harness.ts";
import { RawApi } from "./raw-api.ts";

/**
 * The model with no soul, skills, commands or checks: alone, or with the raw API as its one tool. It keeps our limits,
 * retries and fitting to the window, so that it loses only for what it answers.
 */
export function plain(hasApi: boolean): Harness {
  return async ({ scenario, agent, trialFolder, options, pay }) => {
    const start = performance.now();
    const { steps, seconds } = { ...DEFAULT_BOUNDS, ...agent.limits };
    const ledger = new Ledger(options.budget);
    const limits = new Limits(
      { steps: options.maxSteps ?? steps, seconds: (options.maxSeconds ?? seconds) * scenario.turns.length },
      ledger,
    );
    try {
      const toolbox = await RawApi.over(
        hasApi ? [...scenario.data.map(({ file }) => file), ...scenario.files] : [],
        trialFolder.workspace,
        limits.signal,
      );
      const client = await clientFor(
        openAgentModel(modelFor({ kind: "research" }, agent, options), options, ledger),
        options,
        ledger,
      );
      const system = filled(readText(join(SHIPPED, "grader", "plain.md")), {
        today: (scenario.now ?? new Date().toISOString()).slice(0, 10),
      });
      const earlier: Turn[] = [];
      for (const question of scenario.turns) {
        const { draft, error, limit } = await runLoop(
          { system, earlier, question, tools: toolbox.tools },
          {
            client,
            toolbox,
            limitAt: (prompt) => limits.reached(prompt, () => client.mostCost(prompt)),
            faultsIn: () => [],
            emit: () => {},
          },
        );
        if (error) throw error;
        if (limit === "cost")
          throw new BudgetStop("The budget is running out. Raise --budget, or lower --concurrency.");
        earlier.push({ question, results: [], answer: draft?.message.text ?? "" });
      }
      const { tokens, costUsd } = ledger.spending;
      const isFast = !hasApi && earlier.length === 1 && scenario.files.length === 0;
      return {
        answers: earlier.map(({ answer = "" }) => answer),
        mode: isFast ? "fast" : undefined,
        steps: toolbox.calls,
        tokens,
        costUsd,
        seconds: secondsSince(start),
      };
    } finally {
      pay(ledger.spending);
      limits.end();
    }
  };
}
