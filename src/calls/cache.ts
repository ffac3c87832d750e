import { hash } from "node:crypto";
import { messageOf } from "../errors.ts";
import { Stop } from "./errors.ts";
import type { Ledger } from "./ledger.ts";

/** Where answers outlive the process. */
export interface AnswerStore {
  answer(key: string): unknown;
  saveAnswer(key: string, answer: unknown): void;
  deleteAnswer(key: string): void;
}

/** Starts with `prefixOf(callee)`, and is short enough to be the `custom_id` of a batch line. */
export function keyOf(callee: string, request: unknown): string {
  return prefixOf(callee) + hash("sha256", JSON.stringify([callee, request])).slice(0, 48);
}

export function prefixOf(callee: string): string {
  return `${hash("sha256", callee).slice(0, 8)}-`;
}

/** Pays for a request once: its answer is saved the moment it comes, and those who ask meanwhile share the call. */
export class AnswerCache<Answer> {
  readonly #store: AnswerStore;
  readonly #ledger: Ledger;
  readonly #inFlight = new Map<string, Promise<Answer>>();

  constructor(store: AnswerStore, ledger: Ledger) {
    this.#store = store;
    this.#ledger = ledger;
  }

  saved(key: string): Answer | undefined {
    const answer = this.#store.answer(key) as Answer | undefined;
    if (answer !== undefined) this.#ledger.count("cached");
    return answer;
  }

  async get(key: string, call: () => Promise<Answer>): Promise<Answer> {
    const saved = this.saved(key);
    if (saved !== undefined) return saved;
    const shared = this.#inFlight.get(key);
    if (shared) return shared.then((answer) => this.saved(key) ?? answer);
    const calling = call().then((answer) => this.#save(key, answer));
    this.#inFlight.set(key, calling);
    return calling.finally(() => this.#inFlight.delete(key));
  }

  forget(key: string): void {
    this.#store.deleteAnswer(key);
  }

  /** Calls whose answers cannot be kept would all be paid for again, so a full disk stops the run. */
  #save(key: string, answer: Answer): Answer {
    try {
      this.#store.saveAnswer(key, answer);
    } catch (error) {
      this.#ledger.stop(new Stop(messageOf(error)));
    }
    return answer;
  }
}
