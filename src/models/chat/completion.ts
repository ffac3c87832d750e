import { CallError } from "../../calls/errors.ts";
import { withoutKey } from "../../calls/http.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { type Callee, faultOf, faultOfThrown, reportsError } from "../hosted/faults.ts";
import type { ChatModel, ChatReply, ChatRequest } from "./chat.ts";
import { extrasOf } from "./openai-format.ts";

/** What a request can do without, and the words by which a server says that it must. */
const EXTRAS = {
  logprobs: /logprobs/i,
  temperature: /temperature/i,
  schema: /response_format|json_schema|structured output|output_config|output_format|\btools\b/i,
};
export type Extra = keyof typeof EXTRAS;

export interface Generated {
  readonly text: string;
  /** As OpenAI or the AI SDK calls it. */
  readonly finish: string;
  readonly inputTokens: number | undefined;
  readonly outputTokens: number | undefined;
  /** As the server sent it. */
  readonly body: unknown;
}

export type Generate = (request: ChatRequest, extras: readonly Extra[], signal: AbortSignal) => Promise<Generated>;

/** An extra that the server refuses is left out from then on. */
export function completionBy(generate: Generate, callee: Callee, without: readonly Extra[]): ChatModel["complete"] {
  const refused = new Set(without);
  return async function complete(request, signal) {
    const extras = (Object.keys(EXTRAS) as Extra[]).filter((extra) => !refused.has(extra));
    try {
      return replyOf(await generate(request, extras, signal), request, callee);
    } catch (thrown) {
      const fault = faultOfThrown(thrown, callee);
      const isRefusal = fault instanceof CallError && (fault.trouble === "refused" || fault.trouble === "gone");
      const blamed = extras.find((extra) => isRefusal && EXTRAS[extra].test(fault.message));
      if (!blamed) throw fault;
      refused.add(blamed);
      return complete(request, signal);
    }
  };
}

function replyOf(
  { text, finish, body, ...usage }: Generated,
  { system, prompt, probe }: ChatRequest,
  callee: Callee,
): ChatReply {
  const { probed, costUsd } = extrasOf(body, probe);
  const bill = {
    inputTokens: usage.inputTokens ?? estimateTokens(system + prompt),
    outputTokens: usage.outputTokens ?? estimateTokens(text),
    costUsd,
  };
  if (finish === "error" || reportsError(body)) throw faultOf({ status: 200, body, bill }, callee);
  if (/^content.filter$/.test(finish)) throw new CallError("refused", `${callee.name} refused to answer.`, { bill });
  const truncated = finish === "length";
  if (text.trim() === "" && !truncated) throw new CallError("passing", `${callee.name} gave an empty reply.`, { bill });
  return { text: withoutKey(text, callee.key), truncated, probed, bill };
}
