import { existsSync, statSync } from "node:fs";
import { InputError } from "../../errors.ts";
import type { Progress } from "../../progress.ts";
import { defaultRepository } from "./default-repository.ts";
import { fetchRepository } from "./repository.ts";

const repositoryName = /^\w[\w.-]*\/\w[\w.-]*$/;

/** The folder that holds the model, downloaded if need be. A folder that exists wins over a repository of its name. */
export async function locateModel(
  model: string | undefined,
  onProgress?: (progress: Progress) => void,
  usual = defaultRepository,
): Promise<string> {
  if (model !== undefined && existsSync(model) && statSync(model).isDirectory()) return model;
  if (model === undefined || model === usual.name) return fetchRepository(usual, onProgress);
  if (repositoryName.test(model) && !existsSync(model)) return fetchRepository({ name: model }, onProgress);
  throw new InputError(
    `"${model}" is neither a folder nor the name of a Hugging Face repository. ` +
      "Give the folder that holds tokenizer.json, or a name such as Xenova/all-MiniLM-L6-v2.",
  );
}
