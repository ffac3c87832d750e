import { LotsmanError } from "../errors.ts";
import type { Embedder, Vector } from "./embedder.ts";

/** Embeds each distinct text in one call, and gives a lookup of their vectors. */
export async function embedAll<Made extends Vector>(
  embedder: Embedder<Made>,
  texts: readonly string[],
): Promise<(text: string) => Made> {
  const distinct = [...new Set(texts)];
  const made = await embedder.embed(distinct);
  const vectors = new Map(distinct.map((text, at) => [text, made[at]]));
  return (text) => {
    const vector = vectors.get(text);
    if (!vector) throw new LotsmanError(`The embedder ${embedder.id} gave no vector for "${text}".`);
    return vector;
  };
}
