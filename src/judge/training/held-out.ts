import type { z } from "zod";
import { hashOf } from "../../text/hash.ts";
import { memoise } from "../../text/memoise.ts";
import type { Example } from "../memory/example.ts";
import type { Memory } from "../memory/memory.ts";

/** Returns the model saved under this name, or fits and saves it. */
export type FitCache = <Model>(name: string, codec: z.ZodType<Model>, fit: () => Model) => Model;

export const NO_CACHE: FitCache = (_name, _codec, fit) => fit();

const FOLDS = 5;

/**
 * Calls `make` on the memory less the folds that hold the given examples, so that the result owes nothing to them. With
 * no examples, that is the whole memory. Each result is kept.
 */
export function byFolds<Made>(
  memory: Memory,
  make: (rest: () => Memory, name: string) => Made,
): (examples: readonly Example[]) => Made {
  const madeWithout = memoise((folds: string) => {
    if (folds === "") return make(() => memory, "whole");
    return make(() => memory.without((example) => folds.includes(foldOf(example))), `without folds ${folds}`);
  }, Infinity);
  return (examples) => madeWithout([...new Set(examples.map(foldOf))].sort().join(""));
}

/** A model of the memory, and the same model as it would be without any fifth of the queries. Each is fitted on first use. */
export class HeldOut<Model> {
  /** A model that owes nothing to these examples. */
  readonly without: (examples: readonly Example[]) => Model;

  constructor(memory: Memory, codec: z.ZodType<Model>, cached: FitCache, fit: (memory: Memory) => Model) {
    this.without = byFolds(memory, (rest, name) => cached(name, codec, () => fit(rest())));
  }
}

/** One digit. By query, so that a pair and its duplicates nearly always leave together. */
function foldOf({ family }: Example): string {
  return String(hashOf(family) % FOLDS);
}
