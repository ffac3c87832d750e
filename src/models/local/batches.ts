import type { Tokens } from "./tokenizer.ts";

/** A text's tokens, and its place among the texts. */
export interface Placed {
  readonly place: number;
  readonly tokens: Tokens;
}

/** Groups texts of equal length, so that none is padded. A text longer than the budget goes alone. */
export function* batchesOf(texts: readonly Placed[], tokenBudget: number): Generator<Placed[]> {
  let batch: Placed[] = [];
  for (const text of texts.toSorted((one, other) => one.tokens.length - other.tokens.length)) {
    const { length } = text.tokens;
    if (batch[0] && (batch[0].tokens.length !== length || (batch.length + 1) * length > tokenBudget)) {
      yield batch;
      batch = [];
    }
    batch.push(text);
  }
  if (batch.length > 0) yield batch;
}
