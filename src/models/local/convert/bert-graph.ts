import { z } from "zod";
import { Graph, type Value } from "./graph.ts";
import { lookUp, multiply, type QuantisedTokens, quantiseTokens } from "./int8.ts";
import type { Weights } from "./safetensors.ts";

export const bertSchema = z.object({
  model_type: z.enum(["bert", "xlm-roberta", "roberta"]),
  architectures: z.array(z.string()).nullish(),
  hidden_act: z.literal("gelu").optional(),
  position_embedding_type: z.literal("absolute").optional(),
  num_hidden_layers: z.int().positive(),
  num_attention_heads: z.int().positive(),
  layer_norm_eps: z.number().default(1e-12),
});

/** BERT's encoder in int8, with its head if it is a classifier. It has no attention mask, because batches are never padded. */
export function bertGraph(config: z.infer<typeof bertSchema>, weights: Weights): Uint8Array {
  const graph = new Graph();
  const isRoberta = config.model_type !== "bert";
  const isClassifier = config.architectures?.some((name) => name.endsWith("ForSequenceClassification")) ?? false;
  const whole = (value: bigint): Value => graph.constant({ shape: [], data: BigInt64Array.of(value) });
  const stored = (name: string) => graph.constant(weights(name));
  const project = (name: string, tokens: QuantisedTokens) => multiply(graph, tokens, weights(`${name}.weight`));

  function addAndNormalise(block: string, one: Value, other: Value, bias: Value): Value {
    const inputs = [one, other, stored(`${block}.LayerNorm.weight`), stored(`${block}.LayerNorm.bias`), bias];
    return graph.apply("com.microsoft.SkipLayerNormalization", inputs, { epsilon: { float: config.layer_norm_eps } });
  }

  function embed(): Value {
    const words = lookUp(graph, weights("embeddings.word_embeddings.weight"), graph.input("input_ids"));
    const table = stored("embeddings.position_embeddings.weight");
    const positions = graph.input("position_ids");
    // RoBERTa keeps its first two positions for padding.
    let places = graph.apply("Gather", [table, isRoberta ? graph.apply("Add", [positions, whole(2n)]) : positions]);
    // The first type's vector is a bias. BERT gives the second text of a pair another, which differs from it.
    const first = whole(0n);
    const types = stored("embeddings.token_type_embeddings.weight");
    const type = graph.apply("Gather", [types, first]);
    if (isClassifier && !isRoberta) {
      const own = graph.apply("Gather", [types, graph.input("token_type_ids")]);
      places = graph.apply("Add", [places, graph.apply("Sub", [own, type])]);
    }
    return addAndNormalise("embeddings", words, places, type);
  }

  /** Two small layers on the first token, which stay in float32. */
  function classify(hidden: Value): Value {
    const dense = (name: string, input: Value): Value =>
      graph.apply("Gemm", [input, stored(`${name}.weight`), stored(`${name}.bias`)], { transB: { int: 1 } });
    const first = graph.apply("Gather", [hidden, whole(0n)], { axis: { int: 1 } });
    const pooled = graph.apply("Tanh", [dense(isRoberta ? "classifier.dense" : "pooler.dense", first)]);
    return dense(isRoberta ? "classifier.out_proj" : "classifier", pooled);
  }

  function attend(layer: string, hidden: Value): Value {
    const tokens = quantiseTokens(graph, hidden);
    const roles = ["query", "key", "value"].map((role) => `${layer}.attention.self.${role}`);
    const projections = roles.map((role) => project(role, tokens));
    const biases = roles.map((role) => stored(`${role}.bias`));
    const inputs = [...projections, graph.apply("Concat", biases, { axis: { int: 0 } })];
    const heads = { num_heads: { int: config.num_attention_heads } };
    return close(`${layer}.attention.output`, graph.apply("com.microsoft.MultiHeadAttention", inputs, heads), hidden);
  }

  function feedForward(layer: string, hidden: Value): Value {
    const dense = `${layer}.intermediate.dense`;
    const wide = project(dense, quantiseTokens(graph, hidden));
    return close(`${layer}.output`, graph.apply("com.microsoft.BiasGelu", [wide, stored(`${dense}.bias`)]), hidden);
  }

  /** Both halves of a layer end alike: a projection, the residual, a normalisation. */
  function close(block: string, result: Value, residual: Value): Value {
    const projected = project(`${block}.dense`, quantiseTokens(graph, result));
    return addAndNormalise(block, projected, residual, stored(`${block}.dense.bias`));
  }

  let hidden = embed();
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    hidden = feedForward(layer, attend(layer, hidden));
  }
  return graph.finish(isClassifier ? { logits: classify(hidden) } : { last_hidden_state: hidden });
}
