import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { yamlFilesAt } from "../judge/parse/vocabulary/files.ts";
import type { Shared } from "../judge/setup.ts";
import { RECORDED } from "../judge/tiers/model/recording.ts";
import { endpointOf, providerOf } from "../models/hosted/providers.ts";
import { nameOfModel, ownerOfBaseUrl } from "../options/services.ts";
import { type Brief, briefOf, type Hiring } from "../runs/pool.ts";
import { digestOf } from "../text/hash.ts";

/** Its paths start from the parcel's folder. */
export interface PackedBrief extends Brief, Pick<Shared, "recordings"> {
  /** The hash of the fitted judge, which is a small workspace with the user's files in it. */
  readonly parcel: string;
}

/** The brief for another machine, and what puts its parcel in a folder. */
export function packJudge(hiring: Hiring): PackedBrief & { fill(folder: string): void } {
  const brief = briefOf(hiring);
  const { workspace, embedder, repair } = hiring.setup;
  const { vocabulary = [], instructions, model, fallback = [], expertModel, search, baseUrl } = brief.options;
  const models = [model, ...fallback, expertModel].flatMap((one) => (one === undefined ? [] : nameOfModel(one)));
  const files: [original: string, copy: string][] = [];
  const packed = (path: string): string => {
    const copy = `files/${files.length}/${basename(path)}`;
    files.push([path, copy]);
    return copy;
  };
  const recorded = [...models, search].flatMap((name) =>
    name?.startsWith(RECORDED) ? name.slice(RECORDED.length) : [],
  );
  const recordings = Object.fromEntries(
    recorded.map((path) => [path, { copy: packed(path), realPath: realpathSync(path) }]),
  );
  // An address from this machine's environment must hold on the workers too, or the cards would go elsewhere.
  const owner = models.find((name) => providerOf(name) === ownerOfBaseUrl(brief.options));
  const options = {
    ...brief.options,
    baseUrl: baseUrl ?? (owner && endpointOf(owner, "chat", undefined).url),
    vocabulary: vocabulary.flatMap(yamlFilesAt).map(packed),
    instructions: instructions && packed(instructions),
  };
  const { data, ...hashes } = hiring.plan.hashes;
  const contents = [
    instructions && readFileSync(instructions, "base64"),
    workspace.settingsUnder("tuned "),
    models.map((name) => digestOf(workspace.opinions(name))),
  ];
  return {
    ...{ ...brief, options, recordings },
    parcel: digestOf([brief.identity, repair, hashes, files, contents]),
    fill(folder) {
      workspace.copyJudge(folder, embedder.id);
      const tuned = join(workspace.folder, "instructions");
      for (const [original, copy] of existsSync(tuned) ? [...files, [tuned, "instructions"] as const] : files)
        cpSync(original, join(folder, copy), { recursive: true, dereference: true });
    },
  };
}
