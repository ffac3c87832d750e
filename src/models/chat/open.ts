import { type Price, unknownCost } from "../../calls/prices.ts";
import { InputError } from "../../errors.ts";
import { type Endpoint, endpointOf } from "../hosted/providers.ts";
import { type Adapter, replyBy } from "./adapter.ts";
import type { AiSdkModel, ChatModel } from "./chat.ts";
import { directAdapter } from "./direct.ts";
import { isOllama, refusingCutPrompts } from "./ollama.ts";
import { bodyOf, inDialectOf } from "./openai-format.ts";
import { isStreamed } from "./request.ts";
import { sdkAdapter } from "./sdk.ts";
import { sdkModelAt } from "./sdk-providers.ts";
import { windowOf } from "./window.ts";

interface Access {
  /** Replaces the provider's usual address. */
  readonly baseUrl?: string | undefined;
  /** By the model's name. */
  readonly prices?: Readonly<Record<string, Price>> | undefined;
  /** With a budget, a model whose cost cannot be known is refused. */
  readonly budget?: number | undefined;
  /** Whether a missing key can wait for the first call, since the cache or a batch file may do. */
  readonly mayLackKey?: boolean;
}

/** Opens `PROVIDER:NAME`, or a language model of the AI SDK. It makes no call: a `Caller` does. */
export function openModel(given: string | AiSdkModel, { baseUrl, prices, budget, mayLackKey }: Access): ChatModel {
  const model = typeof given === "string" ? hostedModel(endpointOf(given, "chat", baseUrl)) : ownModel(given);
  if (model.lacks && !mayLackKey) throw new InputError(model.lacks);
  const price = prices?.[model.name] ?? model.price;
  if (budget !== undefined && !price && !model.statesCost) throw unknownCost(model.name, "INPUT,OUTPUT");
  return { ...model, price };
}

function hostedModel(endpoint: Endpoint): ChatModel {
  const { name, provider, url, model, lacks, price } = endpoint;
  let loading: Promise<AiSdkModel> | undefined;
  const sdk: Adapter = async (...call) => {
    loading ??= sdkModelAt(endpoint);
    return sdkAdapter(await loading, endpoint)(...call);
  };
  const quickest = replyBy(provider === "anthropic" ? sdk : directAdapter(endpoint), endpoint);
  const whole = isOllama(endpoint) ? refusingCutPrompts(quickest, endpoint) : quickest;
  const streamed = replyBy(sdk, endpoint);
  return {
    name,
    id: `${provider} ${url} ${model}`,
    lacks,
    price,
    statesCost: provider === "openrouter",
    reply: (request, signal, onText) => (isStreamed(request, onText) ? streamed : whole)(request, signal, onText),
    window: (signal) => windowOf(endpoint, signal),
    batchBody: (request) => inDialectOf(provider, bodyOf({ ...request, temperature: 0 }, model)),
  };
}

function ownModel(model: AiSdkModel): ChatModel {
  if (typeof model?.doGenerate !== "function") {
    throw new InputError('A model is a name such as "openai:gpt-4o-mini", or a language model of the AI SDK.');
  }
  const name = `${model.provider}:${model.modelId}`;
  return {
    name,
    id: `sdk ${name}`,
    reply: replyBy(sdkAdapter(model, { name }), { name }),
    window: async () => undefined,
    batchBody: (request) => bodyOf({ ...request, temperature: 0 }, model.modelId),
  };
}
