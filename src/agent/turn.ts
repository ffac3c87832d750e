import { memoise } from "../text/memoise.ts";
import { type Outcome, outcomeOf } from "./answer.ts";
import { faultsIn } from "./checks/check.ts";
import type { Command, Context } from "./command.ts";
import type { Conversation } from "./conversation.ts";
import type { Emit } from "./events.ts";
import type { Agent } from "./folder/agent.ts";
import type { Limits } from "./loop/limits.ts";
import { runLoop } from "./loop/loop.ts";
import type { ModelClient } from "./loop/model-client.ts";
import { type Exchange, questionWith, systemOf } from "./loop/prompt.ts";
import { Toolbox } from "./loop/toolbox.ts";
import type { Mode } from "./router/kinds.ts";

export interface TurnParts {
  readonly run: string;
  readonly agent: Agent;
  readonly mode: Mode;
  readonly conversation: Conversation;
  readonly client: ModelClient;
  readonly limits: Limits;
  readonly context: Context;
  readonly emit: Emit;
}

/** One question in a conversation, from the prompt to the checked answer. Each result is noted as soon as it is made. */
export async function takeTurn(
  question: string,
  parts: TurnParts,
): Promise<{ outcome: Outcome; exchanges: readonly Exchange[] }> {
  const { run, agent, mode, conversation, client, limits, context } = parts;
  const { results } = conversation;
  const earlier = conversation.turns();
  conversation.add({ run, question, agent: agent.reference, grounded: agent.grounded });

  const { usable, lacking } = await sortByUse(mode === "expert" ? agent.commands : [], context);
  const toolbox = new Toolbox(usable, mode === "expert" ? agent.skills : [], context);
  const today = context.now.toLocaleDateString("sv");
  const lookup = memoise(
    (handle: string) => (results.handles().includes(handle) ? results.load(handle) : undefined),
    20,
  );
  const shown = (handle: string): number =>
    conversation
      .turns()
      .flatMap((turn) => turn.results)
      .find((one) => one.handle === handle)?.shown ?? 0;
  const given = [
    ...earlier.map((turn) => turn.question),
    question,
    today.slice(0, 4),
    ...context.files.list().map(({ name }) => name),
  ];

  const ending = await runLoop(
    {
      system: systemOf(agent, mode, today, lacking),
      earlier,
      question: questionWith(question, context.files.list()),
      tools: toolbox.tools,
    },
    {
      client,
      toolbox,
      limitAt: (prompt) => limits.reached(prompt, () => client.mostCost(prompt)),
      faultsIn: (answer) =>
        faultsIn(answer, { handles: results.handles(), lookup, shown, given, grounded: agent.grounded }),
      emit(event) {
        const { handle, summary = "", shown = 0 } = event.type === "step" ? event.step : {};
        if (handle) conversation.add({ run, result: { handle, summary, shown } });
        parts.emit(event);
      },
    },
  );
  if (ending.draft) conversation.add({ run, answer: ending.draft.message.text });
  return {
    outcome: outcomeOf(ending, toolbox.steps, lookup, (handle) => results.pathOf(handle)),
    exchanges: ending.exchanges,
  };
}

/** `lacking` tells why each of the others cannot be used, so that the model can tell the user. */
async function sortByUse(
  commands: readonly Command[],
  context: Context,
): Promise<{ usable: Command[]; lacking: string[] }> {
  const wanted = commands.filter(({ readsFiles }) => !readsFiles || context.files.list().length > 0);
  const lacks = await Promise.all(wanted.map((command) => command.lacks?.(context)));
  return {
    usable: wanted.filter((_, at) => !lacks[at]),
    lacking: wanted.flatMap(({ name }, at) => (lacks[at] ? `${name}: ${lacks[at]}` : [])),
  };
}
