import { setImmediate } from "node:timers/promises";
import { InputError, messageOf } from "../../errors.ts";
import type { Progress } from "../../progress.ts";
import type { Reranker } from "../reranker.ts";
import { defaultReranker } from "./default-repository.ts";
import { locateModel } from "./locate.ts";
import { type Model, readModel } from "./model.ts";
import { loadRuntime, type Runtime, threads } from "./runtime.ts";
import { loadPairTokenizer } from "./tokenizer.ts";

/** `name` is a folder or a Hugging Face repository, and `undefined` the default multilingual model. */
export async function openCrossEncoder(
  name: string | undefined,
  onProgress?: (progress: Progress) => void,
): Promise<Reranker> {
  // The runtime comes first, so that nobody waits for a download that cannot be used.
  const runtime = await loadRuntime();
  const model = await readModel(await locateModel(name, onProgress, defaultReranker));
  let scoring: ReturnType<typeof loadScorer> | undefined;
  return {
    id: `rerank-${model.id}`,
    async score(pairs) {
      scoring ??= loadScorer(runtime, model);
      const [scoreOf, scores]: [Awaited<typeof scoring>, number[]] = [await scoring, []];
      for (const [query, text] of pairs) {
        scores.push(await scoreOf(query, text));
        // The runtime blocks this thread, so timers and signals get their turn between pairs.
        await setImmediate();
      }
      return scores;
    },
  };
}

/** Pairs go one at a time. They seldom have equally many tokens, and so nothing is padded. */
async function loadScorer(runtime: Runtime, model: Model): Promise<(query: string, text: string) => Promise<number>> {
  function unfit(cause: unknown): never {
    const mend =
      "Give a model for sequence classification with one output, such as cross-encoder/ms-marco-MiniLM-L6-v2.";
    throw new InputError(`${model.graphPath} does not run as a reranker: ${messageOf(cause).trim()}. ${mend}`, {
      cause,
    });
  }
  const quiet = { logSeverityLevel: 4 } as const;
  const session = await runtime.InferenceSession.create(model.graphPath, {
    ...quiet,
    intraOpNumThreads: threads,
  }).catch(unfit);
  if (!session.outputNames.includes("logits")) unfit(`it gives ${session.outputNames.join(", ")} and no logits`);
  const tokenize = await loadPairTokenizer(model);

  return async (query, text) => {
    const { ids, types } = tokenize(query, text);
    const inputs: Record<string, readonly number[]> = {
      ...{ input_ids: ids, token_type_ids: types },
      ...{ attention_mask: ids.map(() => 1), position_ids: ids.map((_, at) => at) },
    };
    const tensors = session.inputNames.map((input) => [
      input,
      new runtime.Tensor("int64", inputs[input] ?? unfit(`it asks for "${input}"`), [1, ids.length]),
    ]);
    const { logits } = await session.run(Object.fromEntries(tensors), ["logits"], quiet).catch(unfit);
    return logits?.size === 1 ? Number(logits.data[0]) : unfit(`it gives ${logits?.size} scores for a pair`);
  };
}
