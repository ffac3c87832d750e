import type { Agent } from "../agent/folder/agent.ts";
import { ModelClient } from "../agent/loop/model-client.ts";
import { ASSUMED_WINDOW, Window } from "../agent/loop/window.ts";
import type { Route } from "../agent/router/router.ts";
import type { Ledger } from "../calls/ledger.ts";
import { InputError } from "../errors.ts";
import type { DialogueModel } from "../models/dialogue/dialogue.ts";
import { openDialogueModel } from "../models/dialogue/open.ts";
import { PaidModel } from "../models/dialogue/paid.ts";
import { baseUrlFor, type Model, paceOf } from "../options/services.ts";
import type { AskOptions, CommandOptions } from "./options.ts";

interface OpenModel {
  readonly model: DialogueModel;
  readonly paid: PaidModel;
}

export const DEFAULT_MAX_TOKENS = 4096;

/** The options outrank the agent's own models, and those outrank the defaults. */
export function modelFor({ kind }: Pick<Route, "kind">, { models: own }: Agent, options: CommandOptions): Model {
  const { model, expertModel, experts, defaults = {} } = options;
  const fast = [model, own.fast, defaults.model];
  const ownExperts = model ? [] : [kind && own[kind], own.expert];
  const expert = [
    kind && experts?.[kind],
    expertModel,
    ...ownExperts,
    kind && defaults.experts?.[kind],
    defaults.expertModel,
  ];
  const chosen = (kind ? [...expert, ...fast] : [...fast, ...expert]).find(Boolean);
  if (chosen) return chosen;
  throw new InputError(
    "An agent needs a model. Add --model PROVIDER:NAME, as in openai:gpt-4o-mini or ollama:qwen3, or set model in lotsman.yaml.",
  );
}

export async function openModel(name: Model, options: CommandOptions, ledger: Ledger): Promise<OpenModel> {
  if (typeof name === "string" && name.startsWith("recorded:")) {
    throw new InputError(`${name} holds labels, and cannot answer a question. Add --model PROVIDER:NAME.`);
  }
  const { baseUrl, defaults, model: main = defaults?.model, expertModel = defaults?.expertModel } = options;
  const model = await openDialogueModel(
    name,
    baseUrlFor(name, { baseUrl, model: main, expertModel, fallback: [name] }),
  );
  const pace = paceOf({ model: name, timeout: options.timeout, rpm: options.rpm });
  return { model, paid: new PaidModel(model, { ledger, pace, price: options.prices?.[model.name] }) };
}

/** Asks the server for the model's window, which may have to load it first. */
export async function clientFor({ model, paid }: OpenModel, options: AskOptions, ledger: Ledger): Promise<ModelClient> {
  const { contextWindow, maxTokens = DEFAULT_MAX_TOKENS, tools = "native" } = options;
  return new ModelClient(
    paid,
    new Window(contextWindow ?? (await model.window(ledger.stopping)) ?? ASSUMED_WINDOW, maxTokens),
    tools,
  );
}
