import { CallError } from "../../calls/errors.ts";
import { LotsmanError } from "../../errors.ts";
import type { Caller } from "../../models/chat/caller.ts";
import { type AssistantMessage, type ChatModel, NoTools } from "../../models/chat/chat.ts";
import type { Emit } from "../events.ts";
import type { Prompt } from "./prompt.ts";
import { JSON_STEPS, NATIVE, type Protocol } from "./protocols.ts";
import type { Fitted, Window } from "./window.ts";

export interface Reply extends Omit<Fitted, "request"> {
  readonly message: AssistantMessage;
  readonly truncated: boolean;
}

const MOST_OVERFLOWS = 10;

/** Gets a model's next reply, whatever its window and whether or not it has native tool calls. */
export class ModelClient {
  readonly #caller: Caller;
  readonly #model: ChatModel;
  readonly #window: Window;
  #protocol: Protocol;

  constructor(caller: Caller, model: ChatModel, window: Window, protocol: Protocol["name"]) {
    this.#caller = caller;
    this.#model = model;
    this.#window = window;
    this.#protocol = protocol === "json" ? JSON_STEPS : NATIVE;
  }

  get protocol(): Protocol["name"] {
    return this.#protocol.name;
  }

  /** In tokens, as far as it is known. */
  get window(): number {
    return this.#window.size;
  }

  async reply(prompt: Prompt, mustAnswer: boolean, emit: Emit): Promise<Reply> {
    const { name } = this.#model;
    for (let overflows = 0; overflows < MOST_OVERFLOWS; ) {
      const protocol = prompt.tools.length > 0 ? this.#protocol : NATIVE;
      const { request, ...fitted } = this.#window.fit(prompt, protocol, mustAnswer);
      try {
        const {
          text,
          calls = [],
          thoughts,
          providerData,
          truncated,
          bill,
        } = await this.#caller.call(this.#model, request, {
          onTry: () => emit({ type: "asking", model: name }),
          onText: (text) => protocol === NATIVE && emit({ type: "text", text }),
        });
        const message = { role: "assistant", text, calls, ...(thoughts && { thoughts }), providerData } as const;
        emit({ type: "replied", request, reply: { message, truncated, bill } });
        if (this.#window.held(request, bill)) return { ...fitted, message: protocol.read(message), truncated };
        overflows++;
      } catch (error) {
        if (error instanceof NoTools) this.#protocol = JSON_STEPS;
        else if (error instanceof CallError && error.trouble === "too long") {
          overflows++;
          this.#window.learnOverflow(request, error.details.said ?? "");
        } else throw error;
      }
    }
    throw new LotsmanError(
      `${name} refuses even a prompt of ${this.#window.size} tokens. Check its server's settings.`,
    );
  }

  roomForOutputs(prompt: Prompt): number {
    return this.#window.roomForOutputs(prompt, this.#protocol);
  }

  /** The most that a reply to this prompt may cost, where that is known. */
  mostCost(prompt: Prompt): number {
    return this.#caller.mostCost(this.#model, this.#window.fit(prompt, this.#protocol, false).request) ?? 0;
  }
}
