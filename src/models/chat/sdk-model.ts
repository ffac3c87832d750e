import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { z } from "zod";
import type { AiSdkModel, ChatRequest } from "./chat.ts";
import type { Extra, Generate } from "./completion.ts";

// Version 5 of the SDK gives a count and a reason as they are, and later versions wrap them.
const countSchema = z.union([z.number(), z.object({ total: z.number() }).transform(({ total }) => total)]);
const resultSchema = z.object({
  content: z.array(z.object({ type: z.string(), text: z.string().optional() })),
  finishReason: z.union([z.string(), z.object({ unified: z.string() }).transform(({ unified }) => unified)]),
  usage: z.object({
    inputTokens: countSchema.optional().catch(undefined),
    outputTokens: countSchema.optional().catch(undefined),
  }),
  response: z.object({ body: z.unknown().optional() }).optional(),
});

/** A model of the AI SDK, below the SDK's own loop and retries. Each of its providers asks for logprobs in a way of its own, so none are asked for. */
export function generatingBy(model: AiSdkModel): Generate {
  return async (request, extras, abortSignal) => {
    const result = await (model as LanguageModelV3).doGenerate({ ...optionsFor(request, extras), abortSignal });
    const { content, finishReason, usage, response } = resultSchema.parse(result);
    const text = content.flatMap((part) => (part.type === "text" ? (part.text ?? "") : [])).join("");
    return {
      text,
      finish: finishReason,
      inputTokens: usage.inputTokens,
      outputTokens: usage.outputTokens,
      body: response?.body,
    };
  };
}

function optionsFor(
  { system, prompt, schema, maxTokens }: ChatRequest,
  extras: readonly Extra[],
): LanguageModelV3CallOptions {
  return {
    prompt: [
      { role: "system", content: system },
      { role: "user", content: [{ type: "text", text: prompt }] },
    ],
    maxOutputTokens: maxTokens,
    ...(extras.includes("temperature") && { temperature: 0 }),
    ...(extras.includes("schema") && { responseFormat: { type: "json", schema } }),
  };
}
