/** The files of a sentence model, as sentence-transformers and Hugging Face lay them out. */
export const layout = {
  tokenizer: "tokenizer.json",
  graphs: ["model.onnx", "onnx/model.onnx"],
  safetensors: "model.safetensors",
  /** A model may lack any of these. */
  settings: {
    network: "config.json",
    tokenizer: "tokenizer_config.json",
    sentence: "sentence_bert_config.json",
    modules: "modules.json",
    pooling: "1_Pooling/config.json",
  },
} as const;

/** In order of preference. */
export const weightFiles = [...layout.graphs, layout.safetensors];

/** Where a large graph may keep its weights. */
export function externalWeightsOf(graph: string): string[] {
  return [`${graph}_data`, `${graph}.data`];
}
