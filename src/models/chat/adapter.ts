// What holds for every way of reaching a model: which replies count as failures, and what a server may refuse.
import { CallError } from "../../calls/errors.ts";
import { withoutKey } from "../../calls/http.ts";
import { estimateTokens } from "../../text/tokens.ts";
import { type Callee, faultOf, faultOfThrown, reportsError } from "../hosted/faults.ts";
import { type ChatModel, type ChatReply, type ChatRequest, NoTools, type OnText } from "./chat.ts";
import { costIn, probedIn } from "./openai-format.ts";
import { promptIn } from "./request.ts";

/** Sends a request once, in its own protocol. It leaves out what is undefined, and may throw anything. */
export type Adapter = (request: Sent, signal: AbortSignal, onText?: OnText) => Promise<Received>;

export interface Sent extends ChatRequest {
  readonly temperature: number | undefined;
}

export interface Received extends Pick<ChatReply, "text" | "calls" | "providerData"> {
  /** Why it ended, as OpenAI or the AI SDK calls it. */
  readonly finish: string;
  readonly inputTokens: number | undefined;
  readonly outputTokens: number | undefined;
  /** As the server sent it. Of a stream, the chunk that states the cost. */
  readonly body: unknown;
}

/** What a request can do without, and the words by which a server says that it must. */
const OPTIONAL = [
  ["probe", /logprobs/i],
  ["temperature", /temperature/i],
  // Anthropic's older models are given a schema as a tool.
  ["schema", /response_format|json_schema|structured output|output_config|output_format|\btools\b/i],
] as const;
/** How Ollama, llama.cpp, vLLM and OpenRouter say so. */
const LACKS_TOOLS = /support(s|ed)?\W+(for )?(tool|function)|tools?\b.{0,30}(not supported|unsupported|requires)/i;

/** A parameter that the server refuses is left out from then on. */
export function replyBy(adapter: Adapter, callee: Callee): ChatModel["reply"] {
  const refused: { [Parameter in (typeof OPTIONAL)[number][0]]?: undefined } = {};
  return async function reply(request, signal, onText) {
    const sent = { ...request, temperature: 0, ...refused };
    try {
      return replyOf(await adapter(sent, signal, onText), request, callee);
    } catch (thrown) {
      const fault = faultOfThrown(thrown, callee);
      // A server may refuse under any status: llama.cpp does so with 500.
      if (!(fault instanceof CallError) || fault.trouble === "too long" || fault.trouble === "busy") throw fault;
      const { said = "" } = fault.details;
      if (request.tools.length > 0 && LACKS_TOOLS.test(said)) throw new NoTools(fault.message);
      const [blamed] = OPTIONAL.find(([parameter, words]) => sent[parameter] !== undefined && words.test(said)) ?? [];
      if (!blamed) throw fault;
      refused[blamed] = undefined;
      return reply(request, signal, onText);
    }
  };
}

function replyOf(received: Received, request: ChatRequest, callee: Callee): ChatReply {
  const { text, calls = [], providerData, finish, body } = received;
  const bill = {
    inputTokens: received.inputTokens ?? estimateTokens(request.system + promptIn(request)),
    outputTokens: received.outputTokens ?? estimateTokens(text),
    costUsd: costIn(body),
  };
  if (finish === "error" || reportsError(body)) throw faultOf({ status: 200, body, bill }, callee);
  if (/^content.filter$/.test(finish)) throw new CallError("refused", `${callee.name} refused to answer.`, { bill });
  const truncated = finish === "length";
  if (text.trim() === "" && calls.length === 0 && !truncated) {
    throw new CallError("passing", `${callee.name} gave an empty reply.`, { bill });
  }
  return {
    text: withoutKey(text, callee.key),
    ...(calls.length > 0 && { calls: calls.map((call) => ({ ...call, input: withoutKey(call.input, callee.key) })) }),
    providerData,
    truncated,
    probed: probedIn(body, request.probe),
    bill,
  };
}
