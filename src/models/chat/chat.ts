import type { Bill } from "../../calls/errors.ts";
import type { Price } from "../../calls/prices.ts";

export interface ChatRequest {
  readonly system: string;
  readonly prompt: string;
  /** The JSON Schema of the reply. A server may ignore it, so the reply must still be checked. */
  readonly schema: Readonly<Record<string, unknown>>;
  readonly maxTokens: number;
  /** The field of the reply for whose value the token probabilities are wanted. */
  readonly probe?: string;
}

export interface ChatReply {
  readonly text: string;
  /** Whether it was cut at `maxTokens`. */
  readonly truncated: boolean;
  /** The tokens from the probed field's name on, where the server gives their probabilities. */
  readonly probed?: readonly Token[] | undefined;
  readonly bill: Bill;
  /** How long it took. A batch does not say. */
  readonly seconds?: number;
}

export interface Token {
  readonly text: string;
  readonly probability: number;
  /** The likeliest tokens that were not chosen. */
  readonly rivals: readonly { readonly text: string; readonly probability: number }[];
}

export interface ChatModel {
  /** PROVIDER:NAME. */
  readonly name: string;
  /** Differs between any two models that may answer differently. Replies are cached under it. */
  readonly id: string;
  /** Why it cannot be called yet, if it cannot. */
  readonly lacks?: string | undefined;
  readonly price?: Price | undefined;
  /** Whether each reply states its cost. */
  readonly statesCost?: boolean;
  /** One try. Throws a CallError or a Stop. */
  complete(request: ChatRequest, signal: AbortSignal): Promise<ChatReply>;
  /** The request as a line of an OpenAI batch would carry it. */
  batchBody(request: ChatRequest): object;
}

/** A language model of the AI SDK, version 5 or later, such as `google("gemini-2.5-flash")`. */
export interface AiSdkModel {
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}
