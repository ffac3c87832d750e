import { z } from "zod";
import { fetchDirectly, parseJson } from "../../calls/http.ts";
import type { Endpoint } from "../hosted/providers.ts";
import type { AiSdkModel } from "./chat.ts";
import { inDialectOf } from "./openai-format.ts";

const completionSchema = z.looseObject({
  choices: z
    .array(z.looseObject({ message: z.looseObject({ tool_calls: z.array(z.looseObject({})).nullish() }) }))
    .optional(),
});

/** The AI SDK's model for an endpoint. One of OpenAI's protocol is only ever streamed from. */
export async function sdkModelAt({ provider, url: baseURL, key, headers, model }: Endpoint): Promise<AiSdkModel> {
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return createAnthropic({ baseURL, apiKey: key ?? "none", fetch: fetchDirectly }).languageModel(model);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({
    ...{ name: provider, baseURL, apiKey: key, headers, fetch: fetchAsStream },
    supportsStructuredOutputs: true,
    transformRequestBody(body) {
      // Strict schemas allow no optional field, and commands have many.
      const format = body.response_format?.json_schema;
      if (format) format.strict = false;
      if (format?.schema?.anyOf && (provider === "openai" || provider === "azure"))
        format.schema = oneObjectOf(format.schema.anyOf);
      return inDialectOf(provider, provider === "yandex" ? body : { ...body, stream_options: { include_usage: true } });
    },
  }).chatModel(model);
}

/** OpenAI refuses a schema whose root is a choice of objects. */
function oneObjectOf(choices: readonly { properties?: object }[]): object {
  return {
    type: "object",
    properties: Object.assign({}, ...choices.map(({ properties }) => properties)),
    additionalProperties: false,
  };
}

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
