import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "../../errors.ts";
import { cachedFolder } from "./cache.ts";
import { convertBert } from "./convert/bert.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { sha256OfJson } from "./hash.ts";
import { externalWeightsOf, layout, weightFiles } from "./layout.ts";
import { readSettings, type Settings } from "./settings.ts";

export interface Model {
  /** Made from content alone: the same model has the same id in any folder, on any machine. */
  readonly id: string;
  readonly graphPath: string;
  readonly tokenizerPath: string;
  readonly settings: Settings;
}

export async function readModel(folder: string): Promise<Model> {
  const tokenizerPath = firstOf(folder, [layout.tokenizer]);
  const weightsPath = firstOf(folder, weightFiles);
  const settings = await readSettings(folder);
  const graphPath = weightsPath.endsWith(layout.safetensors) ? await convertedGraph(folder) : weightsPath;
  const externalWeights = externalWeightsOf(graphPath).filter(existsSync);
  const contents = await fingerprintsOf([graphPath, ...externalWeights, tokenizerPath]);
  return { id: `local-${sha256OfJson([contents, settings]).slice(0, 16)}`, graphPath, tokenizerPath, settings };
}

/** The graph goes to the cache, since the user's folder is not ours to write in. */
async function convertedGraph(folder: string): Promise<string> {
  const sources = [layout.safetensors, layout.settings.network].map((file) => firstOf(folder, [file]));
  const name = join("converted", sha256OfJson(await fingerprintsOf(sources)));
  return firstOf(await cachedFolder(name, (to) => convertBert({ from: folder, to, name: folder })), layout.graphs);
}

function firstOf(folder: string, files: readonly string[]): string {
  const path = files.map((file) => join(folder, file)).find(existsSync);
  if (path) return path;
  throw new InputError(`${folder} has no ${files.join(" or ")}. Add the file, or give a folder with the whole model.`);
}

function fingerprintsOf(paths: readonly string[]): Promise<string[]> {
  return Promise.all(paths.map(fingerprintOf)).catch((cause) => {
    throw new InputError(`Could not read the model: ${messageOf(cause)}. Check its files' permissions.`, { cause });
  });
}
