import type { PairFile, PairRow } from "./open.ts";

/** A file's rows, of which the first can be looked at before all are gone through. */
export class ReadAhead implements AsyncIterable<PairRow> {
  readonly #file: PairFile;
  readonly #iterator: AsyncIterator<PairRow>;
  readonly #peeked: PairRow[] = [];
  #read = 0;
  #isDone = false;

  constructor(file: PairFile) {
    this.#file = file;
    this.#iterator = file.rows[Symbol.asyncIterator]();
  }

  /** How many rows there seem to be, where that can be told. */
  get total(): number | undefined {
    const fraction = this.#isDone ? 1 : this.#file.fractionRead();
    return fraction ? Math.round(this.#read / fraction) : undefined;
  }

  async peek(count: number): Promise<readonly PairRow[]> {
    while (this.#peeked.length < count && !this.#isDone) this.#peeked.push(...(await this.#next()));
    return this.#peeked;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<PairRow> {
    yield* this.#peeked;
    while (!this.#isDone) yield* await this.#next();
  }

  async #next(): Promise<PairRow[]> {
    const { done, value } = await this.#iterator.next();
    this.#isDone = done === true;
    this.#read += Number(!done);
    return done ? [] : [value];
  }
}
