import { setImmediate } from "node:timers/promises";
import type { Embedder } from "../embedder.ts";
import { batchesOf } from "./batches.ts";
import type { Model } from "./model.ts";
import { loadNetwork, type Network } from "./network.ts";
import type { Runtime } from "./runtime.ts";
import { loadTokenizer, type Tokens } from "./tokenizer.ts";

/** Small enough for a layer's activations to stay in the processor's cache. */
const tokensPerBatch = 512;

export async function startEncoder(runtime: Runtime, model: Model): Promise<Embedder<Float32Array>> {
  const tokenize = await loadTokenizer(model);
  const network = await loadNetwork(runtime, model);
  const { width, mixesTexts } = await probe(network, tokenize("a pharmacy open all night"));
  const tokenBudget = mixesTexts ? 0 : tokensPerBatch;

  return {
    id: model.id,
    async embed(texts) {
      const vectors = texts.map(() => new Float32Array(width));
      const worded = texts
        .map((text, place) => ({ place, tokens: text.trim() ? tokenize(text) : [] }))
        .filter(({ tokens }) => tokens.length > 0);
      for (const batch of batchesOf(worded, tokenBudget)) {
        const made = await network(batch.map(({ tokens }) => tokens));
        for (const [row, { place }] of batch.entries()) vectors[place]?.set(made[row] ?? []);
        // The runtime blocks this thread, so timers and signals get their turn between batches.
        await setImmediate();
      }
      return vectors;
    },
  };
}

/** The usual int8 export takes one scale from a whole batch, so its texts sway each other and must go one by one. */
async function probe(network: Network, text: Tokens): Promise<{ width: number; mixesTexts: boolean }> {
  const [alone = new Float32Array()] = await network([text]);
  const [accompanied] = await network([text, text.toReversed(), ...text.map((token) => text.map(() => token))]);
  const mixesTexts = alone.some((value, index) => Math.abs(value - (accompanied?.[index] ?? 0)) > 1e-6);
  return { width: alone.length, mixesTexts };
}
