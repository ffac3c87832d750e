import type { Ledger } from "../../calls/ledger.ts";
import { costAt, type Price, priced, unknownCost } from "../../calls/prices.ts";
import { type Pace, Service } from "../../calls/service.ts";
import type { DialogueModel, DialogueReply, DialogueRequest } from "./dialogue.ts";
import { tokensOf } from "./stream.ts";

/** A picture's cost in tokens is about this at most, at the size at which pages are rendered. */
const IMAGE_TOKENS = 3000;

/** A model behind the budget and the retries. Its replies are not cached: a question asked again is answered again. */
export class PaidModel {
  readonly name: string;
  readonly #model: DialogueModel;
  readonly #ledger: Ledger;
  readonly #service: Service;
  readonly #price: Price | undefined;
  #dearest: number | undefined;

  constructor(
    model: DialogueModel,
    { ledger, pace, price = model.price }: { ledger: Ledger; pace: Pace; price?: Price | undefined },
  ) {
    if (ledger.budget !== undefined && !price && !model.statesCost) throw unknownCost(model.name, "INPUT,OUTPUT");
    this.name = model.name;
    this.#model = model;
    this.#ledger = ledger;
    this.#service = new Service(model.name, ledger, pace);
    this.#price = price;
  }

  ask(request: DialogueRequest, listener?: { onTry(): void; onText(text: string): void }): Promise<DialogueReply> {
    return this.#service.call(
      () => this.mostCost(request),
      async (signal) => {
        listener?.onTry();
        const reply = await this.#model.reply(request, signal, listener?.onText ?? (() => {}));
        const bill = priced(reply.bill, this.#price);
        if (bill.costUsd !== null) this.#dearest = Math.max(bill.costUsd, this.#dearest ?? 0);
        this.#ledger.count("modelCalls");
        return { ...reply, bill };
      },
    );
  }

  /** By the price; or, where only the replies tell the cost, twice the dearest of them. */
  mostCost(request: DialogueRequest): number | undefined {
    if (!this.#price) return this.#dearest && 2 * this.#dearest;
    const images = request.messages.filter((message) => "image" in message).length;
    const inputTokens = tokensOf(request) + images * IMAGE_TOKENS;
    return Math.max(costAt(this.#price, { inputTokens, outputTokens: request.maxTokens }), this.#dearest ?? 0);
  }
}
