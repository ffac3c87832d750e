import { z } from "zod";
import { CallError } from "../../calls/errors.ts";
import { fetchDirectly, parseJson } from "../../calls/http.ts";
import { estimateTokens } from "../../text/tokens.ts";
import type { Endpoint } from "../hosted/providers.ts";
import type { ChatModel } from "./chat.ts";
import { promptIn } from "./request.ts";

/** Ollama's smallest default, taken where it does not say. */
export const USUAL_CONTEXT = 4096;
/** It keeps a few tokens aside when it cuts. */
const MARGIN = 8;

const loadedSchema = z.object({ models: z.array(z.object({ name: z.string(), context_length: z.number() })) });

export function isOllama({ provider, url }: Endpoint): boolean {
  return provider === "ollama" || new URL(url).port === "11434";
}

/**
 * Ollama cuts a prompt that does not fit, and answers as if it had read it all. Its context can be learned only once
 * the model is loaded, and its tokenizer not at all, so a reply is checked as well as a request.
 */
export function refusingCutPrompts(send: ChatModel["reply"], endpoint: Endpoint): ChatModel["reply"] {
  let context: number | undefined;
  const tooLong = (tokens: number): string =>
    `The prompt does not fit the ${tokens} tokens that Ollama gives ${endpoint.name}, and would be cut. ` +
    "Start Ollama with a larger OLLAMA_CONTEXT_LENGTH.";
  return async (request, signal) => {
    const estimate = estimateTokens(request.system + promptIn(request));
    if (context !== undefined && estimate > 1.5 * context) throw new CallError("too long", tooLong(context));
    const reply = await send(request, signal);
    const { bill } = reply;
    context ??= await contextOf(endpoint, signal);
    const limit = context ?? USUAL_CONTEXT;
    // No tokenizer packs text twice as tightly as the estimate: so few tokens mean that the rest was dropped.
    const isCut = estimate > limit && bill.inputTokens < estimate / 2;
    const isFull = bill.inputTokens <= limit && bill.inputTokens + bill.outputTokens >= limit - MARGIN;
    if (isCut || isFull || isHalved(bill.inputTokens, limit)) throw new CallError("too long", tooLong(limit), { bill });
    return reply;
  };
}

/** From version 0.30.11 on, Ollama cuts a prompt to half of the context and a few tokens. */
export function isHalved(inputTokens: number, context: number): boolean {
  return inputTokens >= context / 2 && inputTokens <= context / 2 + MARGIN;
}

export async function contextOf({ url, model }: Endpoint, signal: AbortSignal): Promise<number | undefined> {
  const text = await fetchDirectly(`${url.replace(/\/v1$/, "")}/api/ps`, { signal })
    .then((response) => response.text())
    .catch(() => undefined);
  const names = [model, `${model}:latest`].map((name) => name.toLowerCase());
  const loaded = loadedSchema.safeParse(parseJson(text)).data?.models;
  return loaded?.find(({ name }) => names.includes(name.toLowerCase()))?.context_length;
}
