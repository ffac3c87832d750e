import type { z } from "zod";
import { hashOf } from "../../text/hash.ts";
import type { Example } from "../memory/example.ts";
import { Memory } from "../memory/memory.ts";

/** Returns the model saved under this name, or fits and saves it. */
export type FitCache = <Model>(name: string, codec: z.ZodType<Model>, fit: () => Model) => Model;

export const NO_CACHE: FitCache = (_name, _codec, fit) => fit();

const FOLDS = 5;

/** A model of the memory, and the same model as it would be without any fifth of the queries. Each is fitted on first use. */
export class HeldOut<Model> {
  readonly #fitWithout: (folds: string) => Model;
  readonly #models = new Map<string, Model>();

  constructor(memory: Memory, codec: z.ZodType<Model>, cached: FitCache, fit: (memory: Memory) => Model) {
    this.#fitWithout = (folds) => {
      if (folds === "") return cached("whole", codec, () => fit(memory));
      const rest = memory.examples.filter((example) => !folds.includes(foldOf(example)));
      return cached(`without folds ${folds}`, codec, () => fit(new Memory(rest)));
    };
  }

  /** A model that owes nothing to these examples. */
  without(examples: readonly Example[]): Model {
    const folds = [...new Set(examples.map(foldOf))].sort().join("");
    if (!this.#models.has(folds)) this.#models.set(folds, this.#fitWithout(folds));
    return this.#models.get(folds) as Model;
  }
}

/** One digit. By query, so that a pair and its duplicates nearly always leave together. */
function foldOf({ family }: Example): string {
  return String(hashOf(family) % FOLDS);
}
