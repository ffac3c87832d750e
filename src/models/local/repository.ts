import { rm } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import type { Progress } from "../../progress.ts";
import { cachedFolder } from "./cache.ts";
import { convertBert } from "./convert/bert.ts";
import { download, type Repository } from "./hub.ts";
import { externalWeightsOf, layout, weightFiles } from "./layout.ts";

/** The cached folder with the repository's model as ONNX. Only the first call reaches the hub. */
export function fetchRepository(repository: Repository, onProgress?: (progress: Progress) => void): Promise<string> {
  return cachedFolder(join("hub", repository.name), async (folder) => {
    async function downloadFirstOf(files: readonly string[]): Promise<string> {
      for (const file of files) {
        if (await download(repository, file, { folder, onProgress })) return file;
      }
      throw new InputError(
        `There is no folder "${repository.name}", and the hub has no ${files.join(" or ")} under that name. ` +
          "Check the name, and that it is an ONNX or BERT sentence model.",
      );
    }

    await downloadFirstOf([layout.tokenizer]);
    for (const file of Object.values(layout.settings)) await download(repository, file, { folder });
    const weights = await downloadFirstOf(weightFiles);
    if (weights === layout.safetensors) {
      await convertBert({ from: folder, to: folder, name: repository.name });
      await rm(join(folder, weights));
    } else {
      for (const file of externalWeightsOf(weights)) await download(repository, file, { folder, onProgress });
    }
  });
}
