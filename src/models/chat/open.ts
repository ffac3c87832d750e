import { fetchDirectly } from "../../calls/http.ts";
import { InputError } from "../../errors.ts";
import { type Endpoint, endpointOf } from "../hosted/providers.ts";
import type { AiSdkModel, ChatModel } from "./chat.ts";
import { isOllama, refusingCutPrompts } from "./ollama.ts";
import { type Body, bodyOf, forOpenAi } from "./openai-format.ts";
import { completionBy } from "./sdk-model.ts";

export async function openChatModel(model: string | AiSdkModel, baseUrl?: string): Promise<ChatModel> {
  if (typeof model !== "string") return ownModel(model);
  const endpoint = endpointOf(model, "chat", baseUrl);
  const { name, provider, url, lacks, price } = endpoint;
  const adapt = (body: Body): Body => (provider === "openai" ? forOpenAi(body) : body);
  const complete = await (provider === "anthropic" ? overAnthropic(endpoint) : overOpenAi(endpoint, adapt));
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

async function overOpenAi(endpoint: Endpoint, adapt: (body: Body) => Body): Promise<ChatModel["complete"]> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const provider = createOpenAICompatible({
    name: endpoint.provider,
    baseURL: endpoint.url,
    apiKey: endpoint.key,
    headers: endpoint.headers,
    fetch: fetchDirectly,
    supportsStructuredOutputs: true,
    transformRequestBody: adapt,
  });
  return completionBy(provider.chatModel(endpoint.model), endpoint, []);
}

async function overAnthropic(endpoint: Endpoint): Promise<ChatModel["complete"]> {
  const { createAnthropic } = await import("@ai-sdk/anthropic");
  const provider = createAnthropic({ baseURL: endpoint.url, apiKey: endpoint.key ?? "none", fetch: fetchDirectly });
  return completionBy(provider.languageModel(endpoint.model), endpoint, ["logprobs"]);
}

function ownModel(model: AiSdkModel): ChatModel {
  if (typeof model?.doGenerate !== "function") {
    throw new InputError('A model is a name such as "openai:gpt-4o-mini", or a language model of the AI SDK.');
  }
  const name = `${model.provider}:${model.modelId}`;
  return {
    name,
    id: `sdk ${name}`,
    // Each provider of the SDK asks for logprobs in a way of its own.
    complete: completionBy(model, { name }, ["logprobs"]),
    batchBody: (request) => bodyOf(request, model.modelId),
  };
}
