import type { LanguageModelV3, LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { withoutKey } from "../../calls/http.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { type Callee, faultOf, faultOfThrown, reportsError } from "../hosted/faults.ts";
import type { AiSdkModel, ChatModel, ChatReply, ChatRequest } from "./chat.ts";
import { extrasOf, LOGPROBS } from "./openai-format.ts";

/** What a request can do without, and the words by which a server says that it must. */
const EXTRAS = {
  logprobs: /logprobs/i,
  temperature: /temperature/i,
  schema: /response_format|json_schema|structured output|output_config|output_format|\btools\b/i,
};
export type Extra = keyof typeof EXTRAS;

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

/** Calls a model of the AI SDK, below the SDK's own loop and retries. An extra that its server refuses is left out from then on. */
export function completionBy(model: AiSdkModel, callee: Callee, without: readonly Extra[]): ChatModel["complete"] {
  const refused = new Set(without);
  return async function complete(request, abortSignal) {
    const extras = (Object.keys(EXTRAS) as Extra[]).filter((extra) => !refused.has(extra));
    try {
      const options = { ...optionsFor(request, extras, model.provider), abortSignal };
      return replyOf(await (model as LanguageModelV3).doGenerate(options), request, callee);
    } catch (thrown) {
      const fault = faultOfThrown(thrown, callee);
      const isRefusal = fault instanceof CallError && (fault.trouble === "refused" || fault.trouble === "gone");
      const blamed = extras.find((extra) => isRefusal && EXTRAS[extra].test(fault.message));
      if (!blamed) throw fault;
      refused.add(blamed);
      return complete(request, abortSignal);
    }
  };
}

function optionsFor(request: ChatRequest, extras: readonly Extra[], provider: string): LanguageModelV3CallOptions {
  const { system, prompt, schema, maxTokens, probe } = request;
  const wantsLogprobs = probe !== undefined && extras.includes("logprobs");
  return {
    prompt: [
      { role: "system", content: system },
      { role: "user", content: [{ type: "text", text: prompt }] },
    ],
    maxOutputTokens: maxTokens,
    ...(extras.includes("temperature") && { temperature: 0 }),
    ...(extras.includes("schema") && { responseFormat: { type: "json", schema } }),
    ...(wantsLogprobs && { providerOptions: { [provider.replace(/\..*/, "")]: LOGPROBS } }),
  };
}

function replyOf(result: unknown, { system, prompt, probe }: ChatRequest, callee: Callee): ChatReply {
  const { content, finishReason, usage, response } = resultSchema.parse(result);
  const text = content.flatMap((part) => (part.type === "text" ? (part.text ?? "") : [])).join("");
  const { probed, costUsd } = extrasOf(response?.body, probe);
  const bill = {
    inputTokens: usage.inputTokens ?? estimateTokens(system + prompt),
    outputTokens: usage.outputTokens ?? estimateTokens(text),
    costUsd,
  };
  if (finishReason === "error" || reportsError(response?.body)) {
    throw faultOf({ status: 200, body: response?.body, bill }, callee);
  }
  if (finishReason === "content-filter") throw new CallError("refused", `${callee.name} refused to answer.`, { bill });
  const truncated = finishReason === "length";
  if (text.trim() === "" && !truncated) throw new CallError("passing", `${callee.name} gave an empty reply.`, { bill });
  return { text: withoutKey(text, callee.key), truncated, probed, bill };
}
