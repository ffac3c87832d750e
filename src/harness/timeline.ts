import type { AgentEvent, Step } from "../agent/events.ts";
import type { Bill } from "../calls/errors.ts";
import type { AssistantMessage, ChatRequest } from "../models/chat/chat.ts";
import { exportsContent } from "../workspace/export-later.ts";

/** A model's reply or a command's step, with its start and end in epoch milliseconds. Part of the workspace's format. */
export type Moment = { readonly span: readonly [start: number, end: number] } & (
  | { readonly id: string; readonly step: Step }
  | {
      readonly model: string;
      readonly bill: Bill;
      readonly said: Pick<AssistantMessage, "text" | "calls">;
      /** Every request repeats the one before, so they are kept only where they are to be exported. */
      readonly request?: Pick<ChatRequest, "system" | "messages">;
    }
);

/** When each part of an answer happened, from its events. */
export class Timeline {
  readonly moments: Moment[] = [];
  #asking = { model: "", at: 0 };

  add(event: AgentEvent): void {
    const now = Date.now();
    if (event.type === "asking") this.#asking = { model: event.model, at: now };
    if (event.type === "step")
      this.moments.push({ span: [now - event.step.seconds * 1000, now], id: event.id, step: event.step });
    if (event.type !== "replied") return;
    const [{ system, messages }, { message, bill }] = [event.request, event.reply];
    this.moments.push({
      ...{
        span: [this.#asking.at, now],
        model: this.#asking.model,
        bill,
        said: { text: message.text, calls: message.calls },
      },
      ...(exportsContent() && { request: { system, messages } }),
    });
  }
}
