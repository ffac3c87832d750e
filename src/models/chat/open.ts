import type { LanguageModelV3 } from "@ai-sdk/provider";
import { fetchDirectly } from "../../calls/http.ts";
import { InputError } from "../../errors.ts";
import { type Endpoint, endpointOf } from "../hosted/providers.ts";
import type { AiSdkModel, ChatModel } from "./chat.ts";
import { completionBy } from "./completion.ts";
import { generatingAt } from "./direct.ts";
import { isOllama, refusingCutPrompts } from "./ollama.ts";
import { type Body, bodyOf, forOpenAi } from "./openai-format.ts";
import { generatingBy } from "./sdk-model.ts";

export async function openChatModel(model: string | AiSdkModel, baseUrl?: string): Promise<ChatModel> {
  if (typeof model !== "string") return ownModel(model);
  const endpoint = endpointOf(model, "chat", baseUrl);
  const { name, provider, url, lacks, price } = endpoint;
  const adapt = (body: Body): Body => (provider === "openai" ? forOpenAi(body) : body);
  const complete =
    provider === "anthropic"
      ? completionBy(generatingBy(await sdkModelAt(endpoint, adapt)), endpoint, ["logprobs"])
      : completionBy(generatingAt(endpoint, adapt), endpoint, []);
  return {
    name,
    id: `${provider} ${url} ${endpoint.model}`,
    lacks,
    price,
    statesCost: provider === "openrouter",
    complete: isOllama(endpoint) ? refusingCutPrompts(complete, endpoint) : complete,
    batchBody: (request) => adapt(bodyOf(request, endpoint.model)),
  };
}

/** `adapt` has the last word on a request in OpenAI's format. */
export async function sdkModelAt(
  { provider, url: baseURL, key, headers, model }: Endpoint,
  adapt: (body: Body) => Body,
  fetch = fetchDirectly,
): Promise<LanguageModelV3> {
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ baseURL, apiKey: key ?? "none", fetch }).languageModel(model);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const settings = { name: provider, baseURL, apiKey: key, headers, fetch };
  return createOpenAICompatible({
    ...settings,
    supportsStructuredOutputs: true,
    transformRequestBody: adapt,
  }).chatModel(model);
}

function ownModel(model: AiSdkModel): ChatModel {
  if (typeof model?.doGenerate !== "function") {
    throw new InputError('A model is a name such as "openai:gpt-4o-mini", or a language model of the AI SDK.');
  }
  const name = `${model.provider}:${model.modelId}`;
  return {
    name,
    id: `sdk ${name}`,
    complete: completionBy(generatingBy(model), { name }, ["logprobs"]),
    batchBody: (request) => bodyOf(request, model.modelId),
  };
}
