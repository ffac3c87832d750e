import { InputError } from "../../errors.ts";
import { readMarkdown, readTexts } from "../../judge/assessor/instructions.ts";
import { Tuned, type TunedVersion } from "../../judge/assessor/tuned.ts";
import { nameOfModel } from "../../judge/model-options.ts";
import type { Options } from "../../judge/options.ts";
import { inWorkspace } from "../workspace.ts";
import { diffOf } from "./final-test.ts";

export interface Versions {
  model: string;
  /** 0 is the shipped instructions. */
  inUse: number;
  /** Each with its changes from the one that it replaced. */
  versions: (TunedVersion & { path: string; diff: string })[];
}

/** Lists a model's tuned instructions. `use` first puts another version in use; "previous" is the one that this replaced. */
export function tunedVersions(options: Options & { use?: number | "previous" }): Promise<Versions> {
  return inWorkspace(options, async (workspace) => {
    if (options.model === undefined)
      throw new InputError("Instructions are tuned for one model. Name it with --model.");
    const model = nameOfModel(options.model);
    const tuned = new Tuned(workspace, model);
    const { versions } = tuned.history;
    if (options.use !== undefined) {
      const wanted = options.use === "previous" ? tuned.inUse?.parent : options.use;
      if (wanted === undefined)
        throw new InputError(`${model} has the shipped instructions, so there is nothing to roll back.`);
      if (wanted !== 0 && !versions.some(({ version }) => version === wanted)) {
        throw new InputError(
          `${model} has no such version. Give a number from 0, the shipped instructions, to ${versions.length}.`,
        );
      }
      tuned.use(wanted);
    }
    const described = versions.map(async (one) => {
      const textOf = (version: number): string =>
        version === 0 ? readTexts(undefined)[one.cards] : readMarkdown(tuned.pathOf(version));
      const diff = await diffOf(textOf(one.parent), textOf(one.version), [
        `version ${one.parent}`,
        `version ${one.version}`,
      ]);
      return { ...one, path: tuned.pathOf(one.version), diff };
    });
    return { model, inUse: tuned.history.inUse, versions: await Promise.all(described) };
  });
}
