import type { LanguageModelV3, LanguageModelV3StreamPart, LanguageModelV3ToolCall } from "@ai-sdk/provider";
import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { withoutKey } from "../../calls/http.ts";
import { LotsmanError } from "../../errors.ts";
import { countTokens } from "../../text/tokens.ts";
import { type Callee, faultOf, reportsError } from "../hosted/faults.ts";
import { statedFigure, usageIn } from "../hosted/usage.ts";
import type { Adapter, Received } from "./adapter.ts";
import type { AiSdkModel, Call, ChatRequest, OnText, Thought } from "./chat.ts";
import { isStreamed, tokensOf } from "./request.ts";
import { callOptionsOf } from "./sdk-prompt.ts";

/** Only at the start, since an answer may speak of these tags. Some chat templates open the thought themselves. */
const THINKING = /^\s*<think(?:ing)?>.*?(?:<\/think(?:ing)?>|$)|^(?:(?!<think).)*?<\/think(?:ing)?>(?=\n)/is;

// Version 5 of the SDK gives a count and a reason as they are, and later versions wrap them.
const count = z
  .union([z.number().positive(), z.object({ total: statedFigure }).transform(({ total }) => total)])
  .optional()
  .catch(undefined);
const endSchema = z
  .object({
    finishReason: z.union([z.string(), z.object({ unified: z.string() }).transform(({ unified }) => unified)]),
    usage: z.object({ inputTokens: count, outputTokens: count }),
  })
  .transform(({ finishReason: finish, usage: { inputTokens, outputTokens } }) => ({
    finish,
    inputTokens,
    outputTokens,
  }));

const detailSchema = z.looseObject({ type: z.string(), index: z.number().optional(), text: z.string().optional() });
type Detail = z.infer<typeof detailSchema>;
/** The parts of a chunk that the SDK does not pass on. */
const chunkSchema = z.object({
  choices: z.array(
    z.object({
      delta: z.object({ reasoning_details: z.array(detailSchema).nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

/**
 * Calls a model of the AI SDK, version 5 or later, below the SDK's own loop and retries. Each of its providers asks for
 * token probabilities in a way of its own, so none are asked for.
 */
export function sdkAdapter(given: AiSdkModel, callee: Callee): Adapter {
  const model = given as LanguageModelV3;
  return async (request, abortSignal, onText) => {
    const options = { ...callOptionsOf(request, model), abortSignal };
    if (isStreamed(request, onText) && "doStream" in given) {
      const { stream } = await model.doStream({ ...options, includeRawChunks: true });
      return gather(stream, request, callee, onText).catch((error: unknown) => {
        throw error instanceof LotsmanError ? error : cutOff(callee);
      });
    }
    const result = await model.doGenerate(options);
    return {
      text: result.content.map((part) => (part.type === "text" ? part.text : "")).join(""),
      calls: result.content.filter((part) => part.type === "tool-call").map(callOf),
      ...endSchema.parse(result),
      body: result.response?.body,
    };
  };
}

/** A stream that ends without its last part is a fault, and never a short answer. */
async function gather(
  stream: AsyncIterable<LanguageModelV3StreamPart>,
  request: ChatRequest,
  callee: Callee,
  onText: OnText | undefined,
): Promise<Received> {
  const calls: Call[] = [];
  const details: Detail[] = [];
  const thoughts = new Map<string, Thought>();
  let [written, refusal] = ["", ""];
  let body: unknown;
  let end: z.infer<typeof endSchema> | undefined;
  for await (const part of stream) {
    if (part.type === "text-delta") {
      written += part.delta;
      onText?.(withoutKey(part.delta, callee.key));
    } else if (part.type === "raw") {
      if (reportsError(part.rawValue)) throw faultOf({ status: 200, body: part.rawValue }, callee);
      if (Object.values(usageIn(part.rawValue)).some(Boolean)) body = part.rawValue;
      const delta = chunkSchema.safeParse(part.rawValue).data?.choices[0]?.delta;
      addReasoning(details, delta?.reasoning_details ?? []);
      refusal += delta?.refusal ?? "";
    } else if (part.type === "reasoning-start" || part.type === "reasoning-delta" || part.type === "reasoning-end") {
      const { text = "", providerData } = thoughts.get(part.id) ?? {};
      thoughts.set(part.id, {
        text: text + ("delta" in part ? part.delta : ""),
        providerData: part.providerMetadata ?? providerData,
      });
    } else if (part.type === "tool-call") calls.push(callOf(part));
    else if (part.type === "finish") end = endSchema.parse(part);
    else if (part.type === "error") throw cutOff(callee);
  }
  if (!end || end.finish === "error") throw cutOff(callee);
  return {
    text: written.replace(THINKING, "").trim(),
    calls,
    refusal,
    thoughts: details.length > 0 ? [] : [...thoughts.values()],
    providerData: details.length > 0 ? { openaiCompatible: { reasoning_details: details } } : undefined,
    finish: end.finish,
    inputTokens: end.inputTokens ?? tokensOf(request),
    outputTokens:
      usageIn(body).outputTokens ??
      end.outputTokens ??
      countTokens(
        [written, ...[...thoughts.values()].map(({ text }) => text), ...calls.map(({ input }) => input)].join(""),
      ),
    body,
  };
}

function callOf({ toolCallId, toolName, input, providerMetadata }: LanguageModelV3ToolCall): Call {
  // The SDK reads Gemini's signature under the provider's own name, and sends it back only from under Google's.
  const signed = Object.values(providerMetadata ?? {}).find((data) => data.thoughtSignature);
  return {
    id: toolCallId,
    name: toolName,
    input,
    providerData: signed ? { google: signed, ...providerMetadata } : providerMetadata,
  };
}

function cutOff({ name }: Callee): CallError {
  return new CallError("passing", `The reply of ${name} was cut off. Check its server and the connection.`, {
    mayBeBilled: true,
  });
}

/** OpenRouter streams each block of reasoning in pieces, and wants it back whole. */
function addReasoning(details: Detail[], pieces: readonly Detail[]): void {
  for (const piece of pieces) {
    const last = details.at(-1);
    const continues = piece.type === "reasoning.text" && last?.type === piece.type && last.index === piece.index;
    if (continues) Object.assign(last, piece, { text: (last.text ?? "") + (piece.text ?? "") });
    else details.push(piece);
  }
}
