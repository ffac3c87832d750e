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

export interface AssistantMessage {
  readonly role: "assistant";
  readonly text: string;
  readonly calls: readonly Call[];
  /** Signed reasoning and the like, which the provider wants back with the next step. */
  readonly providerData?: unknown;
}

export interface ToolMessage {
  readonly role: "tool";
  readonly call: Call;
  readonly text: string;
}

export type Message = UserMessage | AssistantMessage | ToolMessage;

export interface DialogueRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly Tool[];
  /** Constrains the reply's text. A server may ignore it. */
  readonly schema?: JsonSchema | undefined;
  readonly maxTokens: number;
}

export interface DialogueReply {
  readonly message: AssistantMessage;
  /** Whether it was cut at `maxTokens`. */
  readonly truncated: boolean;
  readonly bill: Bill;
}

/** A model that holds a conversation, streams, and may call tools. */
export interface DialogueModel {
  /** PROVIDER:NAME. */
  readonly name: string;
  readonly price?: Price | undefined;
  /** Whether each reply states its cost. */
  readonly statesCost: boolean;
  /** Its context in tokens, where its server tells. Must not throw. */
  window(signal: AbortSignal): Promise<number | undefined>;
  /** One try. Throws a CallError, a Stop or NoTools. */
  reply(request: DialogueRequest, signal: AbortSignal, onText: (text: string) => void): Promise<DialogueReply>;
}

/** The model, or its server, has no native tool calls. */
export class NoTools extends LotsmanError {
  override readonly name = "NoTools";
}
