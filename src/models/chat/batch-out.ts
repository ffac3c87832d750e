import { extname } from "node:path";
import { createDraft, type Draft } from "../../formats/write/draft.ts";
import type { ChatModel, ChatRequest } from "./chat.ts";

/** OpenAI's limits on one file. */
export const BATCH_LIMITS = { requests: 50_000, bytes: 200_000_000 };
/** What a batch costs, as a share of the usual price. */
export const BATCH_DISCOUNT = 0.5;

interface Part {
  readonly path: string;
  readonly model: ChatModel | undefined;
  readonly draft: Promise<Draft>;
  requests: number;
  bytes: number;
}

/** Requests in OpenAI's Batch format. A file holds one model's, within the limits; the next is FILE-2, and so on. */
export class BatchWriter {
  readonly #path: string;
  readonly #limits: typeof BATCH_LIMITS;
  readonly #parts: Part[] = [];

  constructor(path: string, limits = BATCH_LIMITS) {
    this.#path = path;
    this.#limits = limits;
  }

  async add(key: string, model: ChatModel, request: ChatRequest): Promise<void> {
    const call = { custom_id: key, method: "POST", url: "/v1/chat/completions", body: model.batchBody(request) };
    const line = Buffer.from(`${JSON.stringify(call)}\n`);
    const last = this.#parts.findLast((part) => part.model === model);
    const fits = last && last.requests < this.#limits.requests && last.bytes + line.length <= this.#limits.bytes;
    const part = fits ? last : this.#begin(model);
    part.requests++;
    part.bytes += line.length;
    await (await part.draft).write(line);
  }

  /** With nothing to ask, the file is left empty, so that an earlier round's is not sent again. */
  async commit(): Promise<{ path: string; requests: number }[]> {
    if (this.#parts.length === 0) this.#begin(undefined);
    for (const { draft } of this.#parts) await (await draft).commit();
    return this.#parts.map(({ path, requests }) => ({ path, requests }));
  }

  async discard(): Promise<void> {
    await Promise.allSettled(this.#parts.map(async ({ draft }) => (await draft).discard()));
  }

  #begin(model: ChatModel | undefined): Part {
    const extension = extname(this.#path);
    const number = this.#parts.length === 0 ? "" : `-${this.#parts.length + 1}`;
    const path = this.#path.slice(0, this.#path.length - extension.length) + number + extension;
    const part = { path, model, draft: createDraft(path), requests: 0, bytes: 0 };
    this.#parts.push(part);
    return part;
  }
}
