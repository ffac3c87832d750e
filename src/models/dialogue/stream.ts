import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { withoutKey } from "../../calls/http.ts";
import { countTokens } from "../../text/tokens.ts";
import { extrasOf } from "../chat/openai-format.ts";
import { type Callee, faultOf, reportsError } from "../hosted/faults.ts";
import type { Call, DialogueReply, DialogueRequest } from "./dialogue.ts";

/** Only at the start, since an answer may speak of these tags. Some chat templates open the thought themselves. */
const THINKING = /^\s*<think(?:ing)?>.*?(?:<\/think(?:ing)?>|$)|^(?:(?!<think).)*?<\/think(?:ing)?>(?=\n)/is;

const detailSchema = z.looseObject({ type: z.string(), index: z.number().optional(), text: z.string().optional() });
type Detail = z.infer<typeof detailSchema>;
const reasoningSchema = z.object({
  choices: z.array(z.object({ delta: z.object({ reasoning_details: z.array(detailSchema) }) })),
});

/** Gathers a streamed reply. One that ends without its last part is a fault, and never a short answer. */
export async function gather(
  stream: AsyncIterable<LanguageModelV3StreamPart>,
  request: DialogueRequest,
  callee: Callee,
  onText: (text: string) => void,
): Promise<DialogueReply> {
  const calls: Call[] = [];
  const details: Detail[] = [];
  let written = "";
  let costUsd: number | null = null;
  let finish: Extract<LanguageModelV3StreamPart, { type: "finish" }> | undefined;
  for await (const part of stream) {
    if (part.type === "text-delta") {
      written += part.delta;
      onText(withoutKey(part.delta, callee.key));
    } else if (part.type === "tool-call") {
      const input = withoutKey(part.input, callee.key);
      calls.push({ id: part.toolCallId, name: part.toolName, input, providerData: part.providerMetadata });
    } else if (part.type === "raw") {
      if (reportsError(part.rawValue)) throw faultOf({ status: 200, body: part.rawValue }, callee);
      costUsd = extrasOf(part.rawValue, undefined).costUsd ?? costUsd;
      addReasoning(details, part.rawValue);
    } else if (part.type === "error") throw cutOff(callee);
    else if (part.type === "finish") finish = part;
  }
  if (!finish || finish.finishReason.unified === "error") throw cutOff(callee);

  const { usage, finishReason } = finish;
  const bill = {
    inputTokens: usage.inputTokens.total ?? tokensOf(request),
    outputTokens: usage.outputTokens.total ?? countTokens(written + calls.map(({ input }) => input).join("")),
    costUsd,
  };
  const text = withoutKey(written.replace(THINKING, ""), callee.key).trim();
  const truncated = finishReason.unified === "length";
  if (finishReason.unified === "content-filter") {
    throw new CallError("refused", `${callee.name} refused to answer.`, { bill });
  }
  if (text === "" && calls.length === 0 && !truncated) {
    throw new CallError("passing", `${callee.name} gave an empty reply.`, { bill });
  }
  const providerData = details.length > 0 ? { openaiCompatible: { reasoning_details: details } } : undefined;
  return { message: { role: "assistant", text, calls, providerData }, truncated, bill };
}

/** What a chat template adds to each message and tool. */
const FRAME_TOKENS = 8;

export function tokensOf({ system, messages, tools }: Omit<DialogueRequest, "maxTokens">): number {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.calls : []));
  return [
    system,
    ...messages.map(({ text }) => text),
    ...calls.map(({ name, input }) => `${name} ${input}`),
    ...tools.map((tool) => JSON.stringify(tool)),
  ].reduce((sum, text) => sum + FRAME_TOKENS + countTokens(text), 0);
}

export function cutOff({ name }: Callee): CallError {
  return new CallError("passing", `The reply of ${name} was cut off. Check its server and the connection.`, {
    mayBeBilled: true,
  });
}

/** OpenRouter streams each block of reasoning in pieces, and wants it back whole. */
function addReasoning(details: Detail[], chunk: unknown): void {
  for (const piece of reasoningSchema.safeParse(chunk).data?.choices[0]?.delta.reasoning_details ?? []) {
    const last = details.at(-1);
    const continues = piece.type === "reasoning.text" && last?.type === piece.type && last.index === piece.index;
    if (continues) Object.assign(last, piece, { text: (last.text ?? "") + (piece.text ?? "") });
    else details.push(piece);
  }
}
