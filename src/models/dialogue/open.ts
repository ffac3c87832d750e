import type { LanguageModelV3 } from "@ai-sdk/provider";
import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { fetchDirectly, parseJson } from "../../calls/http.ts";
import { InputError, LotsmanError } from "../../errors.ts";
import type { AiSdkModel } from "../chat/chat.ts";
import { sdkModelAt } from "../chat/open.ts";
import { type Body, forOpenAi } from "../chat/openai-format.ts";
import { type Callee, faultOfThrown } from "../hosted/faults.ts";
import { endpointOf } from "../hosted/providers.ts";
import { type DialogueModel, NoTools } from "./dialogue.ts";
import { callOptionsOf } from "./sdk-prompt.ts";
import { cutOff, gather } from "./stream.ts";
import { windowOf } from "./window.ts";

/** How Ollama, llama.cpp, vLLM and OpenRouter say so. */
const LACKS_TOOLS = /support(s|ed)?\W+(for )?(tool|function)|tools?\b.{0,30}(not supported|unsupported|requires)/i;
/** What a request can do without, and the words by which a server says that it must. */
const EXTRAS = {
  temperature: /temperature/i,
  responseFormat: /response_format|json_schema|structured output|output_config|output_format/i,
};

export async function openDialogueModel(model: string | AiSdkModel, baseUrl?: string): Promise<DialogueModel> {
  if (typeof model !== "string") {
    const name = `${model.provider}:${model.modelId}`;
    if (!("specificationVersion" in model) || model.specificationVersion !== "v3") {
      throw new InputError(`An agent needs a name such as "openai:gpt-4o-mini", or a language model of AI SDK 6.`);
    }
    return {
      name,
      statesCost: false,
      window: async () => undefined,
      reply: replyBy(model as LanguageModelV3, { name }),
    };
  }
  const endpoint = endpointOf(model, "chat", baseUrl);
  const { name, provider, price, lacks } = endpoint;
  if (lacks) throw new InputError(lacks);
  const adapt = (body: Body): Body => {
    const format = body.response_format as { json_schema?: { strict?: boolean } } | undefined;
    // Strict schemas allow no optional field, and commands have many.
    if (format?.json_schema) format.json_schema.strict = false;
    const counted = provider === "yandex" ? body : { ...body, stream_options: { include_usage: true } };
    return provider === "openai" ? forOpenAi(counted) : counted;
  };
  return {
    name,
    price,
    statesCost: provider === "openrouter",
    window: (signal) => windowOf(endpoint, signal),
    reply: replyBy(await sdkModelAt(endpoint, adapt, fetchAsStream), endpoint),
  };
}

function replyBy(model: LanguageModelV3, callee: Callee): DialogueModel["reply"] {
  const refused: Partial<Record<keyof typeof EXTRAS, undefined>> = {};
  return async function reply(request, abortSignal, onText) {
    let isStreaming = false;
    try {
      const { stream } = await model.doStream({ ...callOptionsOf(request), temperature: 0, ...refused, abortSignal });
      isStreaming = true;
      return await gather(stream, request, callee, onText);
    } catch (thrown) {
      const fault = isStreaming && !(thrown instanceof LotsmanError) ? cutOff(callee) : faultOfThrown(thrown, callee);
      if (!(fault instanceof CallError) || fault.trouble === "too long") throw fault;
      if (request.tools.length > 0 && LACKS_TOOLS.test(fault.message)) throw new NoTools(fault.message);
      const extras = Object.keys(EXTRAS) as (keyof typeof EXTRAS)[];
      const blamed = extras.find((extra) => !(extra in refused) && EXTRAS[extra].test(fault.message));
      if (!blamed) throw fault;
      refused[blamed] = undefined;
      return reply(request, abortSignal, onText);
    }
  };
}

const completionSchema = z.looseObject({
  choices: z
    .array(z.looseObject({ message: z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish() }) }))
    .optional(),
});

/** Some gateways answer in one piece whatever was asked. That piece is passed on as a stream of one chunk. */
const fetchAsStream: typeof fetch = async (input, init) => {
  const response = await fetchDirectly(input, init);
  if (!response.ok || !response.headers.get("content-type")?.includes("application/json")) return response;
  const text = await response.text();
  const whole = completionSchema.safeParse(parseJson(text)).data;
  const choices = whole?.choices?.map(({ message, ...choice }) => ({
    finish_reason: "stop",
    ...choice,
    delta: { ...message, tool_calls: message.tool_calls?.map((call, index) => ({ ...call, index })) },
  }));
  return new Response(whole ? `data: ${JSON.stringify({ ...whole, choices })}\n\n` : text);
};
