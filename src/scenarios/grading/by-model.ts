import { join } from "node:path";
import { z } from "zod";
import { readText, SHIPPED } from "../../agent/texts.ts";
import { CallError } from "../../calls/errors.ts";
import type { Ledger } from "../../calls/ledger.ts";
import { type Answered, Caller } from "../../models/chat/caller.ts";
import { objectsWith } from "../../models/chat/json-reply.ts";
import { openModel } from "../../models/chat/open.ts";
import { baseUrlFor, type Model, paceOf } from "../../options/services.ts";
import { digestOf } from "../../text/hash.ts";
import { filled } from "../../text/template.ts";
import { shorten } from "../../text/tokens.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { BenchOptions } from "../options.ts";
import type { Attempt } from "../trial.ts";
import type { CheckResult } from "./by-code.ts";

export interface Grader {
  readonly name: string;
  /** Of the model and its instructions. */
  readonly hash: string;
  /** Throws a CallError or a Stop. */
  weigh(statement: string, turns: readonly string[], attempt: Attempt): Promise<CheckResult>;
}

const MOST_REPLIES = 3;
const MAX_TOKENS = 1024;
const MOST_CALLS = 40;
const replySchema = z.object({ explanation: z.string().min(1), score: z.number().min(0).max(1), seal: z.string() });

export function openGrader(name: Model, options: BenchOptions, store: Workspace, ledger: Ledger): Grader {
  const baseUrl = baseUrlFor(name, { ...options, fallback: [name] });
  const model = openModel(name, { baseUrl, prices: options.prices, budget: ledger.budget });
  const caller = new Caller({ store, ledger, pace: paceOf({ ...options, model: name }) });
  const [instructions = "", retry = ""] = ["grader.md", "retry.md"].map((file) =>
    readText(join(SHIPPED, "grader", file)),
  );

  const weigh: Grader["weigh"] = async (statement, turns, attempt) => {
    const prompt = recordOf(turns, attempt);
    // A hash of the record, so no answer can hold it: a verdict that the answer planted and the judge repeated has none.
    const seal = digestOf([statement, prompt]);
    const { $schema, ...schema } = z.toJSONSchema(
      z.strictObject({ explanation: z.string(), score: z.number(), seal: z.literal(seal) }),
    );
    const messages = [{ role: "user", text: prompt } as const];
    const unusable: Answered[] = [];
    while (unusable.length < MOST_REPLIES) {
      const told = unusable.length > 0 ? `\n\n${filled(retry, { number: String(unusable.length) })}` : "";
      const system = filled(instructions, { statement, seal }) + told;
      const answered = await caller.ask([model], { system, messages, tools: [], schema, maxTokens: MAX_TOKENS });
      const sealed = objectsWith("score", answered.reply.text)
        .flatMap((one) => replySchema.safeParse(one).data ?? [])
        .filter((one) => one.seal === seal);
      if (sealed[0] && sealed.every(({ score }) => score === sealed[0]?.score))
        return { value: sealed[0].score, explanation: sealed[0].explanation };
      unusable.push(answered);
    }
    for (const { forget } of unusable) forget();
    throw new CallError(
      "refused",
      `${model.name} gave no score from 0 to 1 in ${MOST_REPLIES} replies. Run it again, or choose another --judge-model.`,
    );
  };
  return { name: model.name, hash: digestOf([model.id, instructions]), weigh };
}

function recordOf(turns: readonly string[], { answers, calls }: Attempt): string {
  const steps = calls?.slice(0, MOST_CALLS).map(({ command, input, status, summary, count, complete }) => ({
    ...{ command, input: shorten(JSON.stringify(input) ?? "", 500), status },
    ...{ summary: shorten(summary, 300), count, complete },
  }));
  return JSON.stringify(
    { turns: turns.map((question, at) => ({ question, answer: answers.at(at - turns.length) })), steps },
    null,
    1,
  );
}
