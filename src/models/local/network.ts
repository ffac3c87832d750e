import { InputError, messageOf } from "../../errors.ts";
import type { Model } from "./model.ts";
import { pool, rowsOf } from "./pooling.ts";
import { type Runtime, threads } from "./runtime.ts";
import type { Tokens } from "./tokenizer.ts";

/** One vector a text. The texts of a batch must have equally many tokens. */
export type Network = (batch: readonly Tokens[]) => Promise<Float32Array[]>;

const pooledOutput = "sentence_embedding";
const tokenOutputs = ["last_hidden_state", "token_embeddings", "output_0"];

/** What each input that a graph may ask for holds for a token. */
const inputs: Readonly<Record<string, (token: number, position: number) => number>> = {
  input_ids: (token) => token,
  attention_mask: () => 1,
  token_type_ids: () => 0,
  position_ids: (_, position) => position,
};

export async function loadNetwork(runtime: Runtime, { graphPath, settings }: Model): Promise<Network> {
  function unfit(cause: unknown): never {
    throw new InputError(
      `${graphPath} does not run as a sentence model: ${messageOf(cause).trim()}. ` +
        "Get a fresh copy, or export the model to ONNX for feature extraction, with opset 20 or lower.",
      { cause },
    );
  }

  // Level 4 keeps the runtime from printing the errors that it also throws.
  const quiet = { logSeverityLevel: 4 } as const;
  const session = await runtime.InferenceSession.create(graphPath, { ...quiet, intraOpNumThreads: threads }).catch(
    unfit,
  );
  const feeds = session.inputNames.map((name) => ({ name, fill: inputs[name] ?? unfit(`it asks for "${name}"`) }));
  const output =
    [pooledOutput, ...tokenOutputs].find((name) => session.outputNames.includes(name)) ??
    unfit(`it gives ${session.outputNames.join(", ")} and no ${tokenOutputs[0]}`);
  if (output !== pooledOutput && settings.furtherModules.length > 0) {
    unfit(`it gives no ${pooledOutput}, and so leaves out ${settings.furtherModules.join(", ")}`);
  }

  return async (batch) => {
    const shape = [batch.length, batch[0]?.length ?? 0];
    const tensors = feeds.map(({ name, fill }) => {
      const values = batch.flatMap((tokens) => tokens.map(fill));
      return [name, new runtime.Tensor("int64", values, shape)] as const;
    });
    const result = (await session.run(Object.fromEntries(tensors), [output], quiet).catch(unfit))[output];
    if (!(result?.data instanceof Float32Array)) return unfit(`its ${output} is not float32`);
    // A vector that the graph has pooled is a text of one token, which any pooling leaves as it is.
    const width = result.dims.at(-1) ?? 0;
    return rowsOf(result.data, result.size / batch.length).map((tokens) => pool(settings.pooling, tokens, width));
  };
}
