import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { yamlFilesAt } from "../judge/parse/vocabulary/files.ts";
import { RECORDED, type RecordingCopies } from "../judge/tiers/model/recording.ts";
import { endpointOf, providerOf } from "../models/hosted/providers.ts";
import { nameOfModel, ownerOfBaseUrl } from "../options/services.ts";
import { type JudgePayload, type PooledRun, payloadOf } from "../runs/pool.ts";
import { digestOf } from "../text/hash.ts";

/** Its paths start from the bundle's folder. */
export interface PackedJudge extends JudgePayload {
  readonly recordings: RecordingCopies;
  /** The hash of the fitted judge, which is a small workspace with the user's files in it. */
  readonly bundle: string;
}

/** The payload for another machine, and what puts its bundle in a folder. */
export function packJudge(run: PooledRun): PackedJudge & { fill(folder: string): void } {
  const { config: own, identity } = payloadOf(run);
  const { workspace, embedder } = run.setup;
  const { vocabulary = [], instructions, model, fallback = [], expertModel, search, baseUrl } = own;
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
  const owner = models.find((name) => providerOf(name) === ownerOfBaseUrl(own));
  const config = {
    ...own,
    baseUrl: baseUrl ?? (owner && endpointOf(owner, "chat", undefined).url),
    vocabulary: vocabulary.flatMap(yamlFilesAt).map(packed),
    instructions: instructions && packed(instructions),
  };
  const { data, ...hashes } = run.plan.hashes;
  const contents = [
    instructions && readFileSync(instructions, "base64"),
    workspace.settingsUnder("tuned "),
    models.map((name) => digestOf(workspace.opinions(name))),
  ];
  return {
    config,
    identity,
    recordings,
    bundle: digestOf([identity, own.repair, hashes, files, contents]),
    fill(folder) {
      workspace.copyJudge(folder, embedder.id);
      const tuned = join(workspace.folder, "instructions");
      for (const [original, copy] of existsSync(tuned) ? [...files, [tuned, "instructions"] as const] : files)
        cpSync(original, join(folder, copy), { recursive: true, dereference: true });
    },
  };
}
