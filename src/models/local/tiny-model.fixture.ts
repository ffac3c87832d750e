import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Graph } from "./convert/graph.ts";

/** A model's files by their paths. */
export type Files = Record<string, string | Uint8Array>;

export const vocabulary = ["[UNK]", "[CLS]", "[SEP]", "a", "pharmacy", "open", "all", "night", "cafe", "bar"];

const tokenizer = JSON.stringify({
  added_tokens: [],
  normalizer: null,
  pre_tokenizer: { type: "Whitespace" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
  decoder: null,
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    max_input_chars_per_word: 100,
    vocab: Object.fromEntries(vocabulary.map((word, id) => [word, id])),
  },
});

interface Variation {
  readonly inputs?: readonly string[];
  readonly output?: string;
  /** Adds the batch's count of tokens to every value, so that texts sway each other. */
  readonly mixesTexts?: boolean;
}

/** An ONNX model that gives each word a dimension of its own, so that a vector shows which tokens were pooled. */
export function oneHotModel({ inputs = [], output = "last_hidden_state", mixesTexts }: Variation = {}) {
  const graph = new Graph();
  const size = vocabulary.length;
  const identity = Float32Array.from({ length: size * size }, (_, index) => Number(index % (size + 1) === 0));
  for (const name of inputs) graph.input(name);
  const ids = graph.input("input_ids");
  let tokens = graph.apply("Gather", [graph.constant({ shape: [size, size], data: identity }), ids]);
  if (mixesTexts) tokens = graph.apply("Add", [tokens, graph.apply("ReduceSum", [tokens])]);
  return { "tokenizer.json": tokenizer, "model.onnx": graph.finish({ [output]: tokens }) };
}

/** A two-layer BERT in safetensors, with arbitrary but fixed weights. */
export function tinyBert() {
  const [width, inner, positions, layers] = [8, 16, 32, 2];
  const dense = (name: string, outputs: number, inputs: number) => ({
    [`${name}.weight`]: [outputs, inputs],
    [`${name}.bias`]: [outputs],
  });
  const norm = (name: string) => ({ [`${name}.LayerNorm.weight`]: [width], [`${name}.LayerNorm.bias`]: [width] });
  const layer = (name: string) => ({
    ...dense(`${name}.attention.self.query`, width, width),
    ...dense(`${name}.attention.self.key`, width, width),
    ...dense(`${name}.attention.self.value`, width, width),
    ...dense(`${name}.attention.output.dense`, width, width),
    ...norm(`${name}.attention.output`),
    ...dense(`${name}.intermediate.dense`, inner, width),
    ...dense(`${name}.output.dense`, width, inner),
    ...norm(`${name}.output`),
  });
  const shapes = {
    "embeddings.word_embeddings.weight": [vocabulary.length, width],
    "embeddings.position_embeddings.weight": [positions, width],
    "embeddings.token_type_embeddings.weight": [2, width],
    ...norm("embeddings"),
    ...layer("encoder.layer.0"),
    ...layer("encoder.layer.1"),
  };
  const config = {
    model_type: "bert",
    vocab_size: vocabulary.length,
    hidden_size: width,
    intermediate_size: inner,
    max_position_embeddings: positions,
    num_hidden_layers: layers,
    num_attention_heads: 2,
  };
  return {
    "tokenizer.json": tokenizer,
    "config.json": JSON.stringify(config),
    "model.safetensors": safetensors(shapes),
  };
}

function safetensors(shapes: Record<string, number[]>): Uint8Array {
  const values: number[] = [];
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const start = values.length;
    const end = start + shape.reduce((product, size) => product * size);
    const centre = name.endsWith("LayerNorm.weight") ? 1 : 0;
    while (values.length < end) values.push(centre + Math.sin(values.length ** 2) / 2);
    return [name, { dtype: "F32", shape, data_offsets: [start * 4, end * 4] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const length = BigUint64Array.of(BigInt(header.length));
  return Buffer.concat([Buffer.from(length.buffer), header, Buffer.from(Float32Array.from(values).buffer)]);
}

export async function writeFiles(folder: string, files: Files): Promise<string> {
  for (const [file, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content);
  }
  return folder;
}
