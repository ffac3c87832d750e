import type { Progress } from "../../progress.ts";
import type { Embedder } from "../embedder.ts";

/**
 * Opens a neural sentence model that runs in this process. `model` is a folder or a Hugging Face repository;
 * `undefined` is the default multilingual model. A repository is downloaded once and then needs no network.
 *
 * A text's vector does not depend on the texts embedded with it. A blank text's is all zeros.
 *
 * @example
 * const embedder = await openLocalEmbedder(undefined);
 * const [pharmacy, aspirin] = await embedder.embed(["аптека", "aspirin"]);
 */
export async function openLocalEmbedder(
  model: string | undefined,
  options: { onProgress?: (progress: Progress) => void } = {},
): Promise<Embedder<Float32Array>> {
  const [{ loadRuntime }, { locateModel }, { readModel }, { startEncoder }] = await Promise.all([
    import("./runtime.ts"),
    import("./locate.ts"),
    import("./model.ts"),
    import("./encoder.ts"),
  ]);
  // The runtime comes first, so that nobody waits for a download that cannot be used.
  const runtime = await loadRuntime();
  const folder = await locateModel(model, options.onProgress);
  return startEncoder(runtime, await readModel(folder));
}
