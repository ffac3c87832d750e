// What can be told of a request before it is sent: its form, its size, its greatest cost and its key in the cache.
import { keyOf } from "../../calls/cache.ts";
import { costAt } from "../../calls/prices.ts";
import { countTokens, mostTokens } from "../../text/tokens.ts";
import type { ChatModel, ChatRequest, Message, OnText } from "./chat.ts";

/** What a chat template adds to each message and tool. */
const FRAME_TOKENS = 8;
/** A picture's cost in tokens is about this at most, at the size at which pages are rendered. */
const IMAGE_TOKENS = 3000;

/** A plain request is one text from the user, with no picture and no tools. All of the judge's are. */
export function isPlain({ messages, tools }: ChatRequest): boolean {
  return tools.length === 0 && messages.length === 1 && messages[0]?.role === "user" && !hasImage(messages[0]);
}

/** Only a plain request that nobody listens to gets its reply in one piece. */
export function isStreamed(request: ChatRequest, onText: OnText | undefined): boolean {
  return onText !== undefined || !isPlain(request);
}

/** All that follows the system's text. */
export function promptIn({ messages }: ChatRequest): string {
  return messages.map(({ text }) => text).join("\n");
}

/** Workspaces and batch files hold replies under these keys, so a plain request's fields keep their names and order. */
export function replyKeyOf({ id }: ChatModel, request: ChatRequest): string {
  const { system, schema, maxTokens, probe } = request;
  return keyOf(id, isPlain(request) ? { system, prompt: promptIn(request), schema, maxTokens, probe } : request);
}

/** For fitting a window, so it errs high. */
export function tokensOf({ system, messages, tools }: Omit<ChatRequest, "maxTokens">): number {
  const calls = messages.flatMap((message) => (message.role === "assistant" ? message.calls : []));
  return [
    system,
    ...messages.map(({ text }) => text),
    ...messages.flatMap((message) => (message.role === "assistant" && message.thoughts) || []).map(({ text }) => text),
    ...calls.map(({ name, input }) => `${name} ${input}`),
    ...tools.map((tool) => JSON.stringify(tool)),
  ].reduce((sum, text) => sum + FRAME_TOKENS + countTokens(text), 0);
}

/** A plain request is measured by its bytes, which is quick enough for hundreds of calls a second. */
export function mostCostOf({ price = {} }: ChatModel, request: ChatRequest): number {
  const inputTokens = isPlain(request)
    ? mostTokens(request.system + promptIn(request))
    : tokensOf(request) + IMAGE_TOKENS * request.messages.filter(hasImage).length;
  return costAt(price, { inputTokens, outputTokens: request.maxTokens });
}

function hasImage(message: Message): boolean {
  return message.role === "user" && message.image !== undefined;
}
