// What the judge and the agents say to a language model, and what they hear back.
import type { Bill } from "../../calls/errors.ts";
import type { Price } from "../../calls/prices.ts";
import { LotsmanError } from "../../errors.ts";

export type JsonSchema = Readonly<Record<string, unknown>>;

export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly schema: JsonSchema;
}

export interface Call {
  readonly id: string;
  readonly name: string;
  /** As the model wrote it, which may not be JSON at all. */
  readonly input: string;
  readonly providerData?: unknown;
}

export interface UserMessage {
  readonly role: "user";
  readonly text: string;
  readonly image?: { readonly bytes: Uint8Array; readonly mediaType: string };
}

/** A block of a model's reasoning, which its provider wants back with the next step of a tool loop. */
export interface Thought {
  readonly text: string;
  readonly providerData?: unknown;
}

export interface AssistantMessage {
  readonly role: "assistant";
  readonly text: string;
  readonly calls: readonly Call[];
  readonly thoughts?: readonly Thought[] | undefined;
  /** Signed reasoning and the like, which the provider wants back with the next step. */
  readonly providerData?: unknown;
}

export interface ToolMessage {
  readonly role: "tool";
  readonly call: Call;
  readonly text: string;
}

export type Message = UserMessage | AssistantMessage | ToolMessage;

export interface ChatRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly Tool[];
  /** The JSON Schema of the reply's text. A server may ignore it, so the reply must still be checked. */
  readonly schema?: JsonSchema | undefined;
  readonly maxTokens: number;
  /** The field of the reply for whose value the token probabilities are wanted. */
  readonly probe?: string | undefined;
}

/** It is cached as it is, so it is part of the workspace's format. */
export interface ChatReply {
  readonly text: string;
  /** Missing where there are none. */
  readonly calls?: readonly Call[] | undefined;
  /** These two are to be sent back in the `AssistantMessage` that repeats this reply. */
  readonly thoughts?: readonly Thought[] | undefined;
  readonly providerData?: unknown;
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

export type OnText = (text: string) => void;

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
  /** One try, whose text is streamed to `onText`. Throws a CallError, a Stop or NoTools. */
  reply(request: ChatRequest, signal: AbortSignal, onText?: OnText): Promise<ChatReply>;
  /** Its context in tokens, where its server tells. Must not throw. */
  window(signal: AbortSignal): Promise<number | undefined>;
  /** A plain request as a line of an OpenAI batch would carry it. */
  batchBody(request: ChatRequest): object;
}

/** A language model of the AI SDK, version 5 or later, such as `google("gemini-2.5-flash")`. */
export interface AiSdkModel {
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

/** The model, or its server, has no native tool calls. */
export class NoTools extends LotsmanError {
  override readonly name = "NoTools";
}
