import { hash } from "node:crypto";
import { InputError } from "../errors.ts";
import type { Progress } from "../progress.ts";
import type { Workspace } from "../workspace/workspace.ts";

export type TextPair = readonly [query: string, text: string];

/** A cross-encoder, which reads a query and a text together. */
export interface Reranker {
  /** Differs between any two models whose scores cannot be compared. */
  readonly id: string;
  /** One logit for each pair, in order. Higher is more relevant. */
  score(pairs: readonly TextPair[]): Promise<number[]>;
}

/** Undefined for "none". Each score is kept in the workspace, and the model is not loaded until one is missing. */
export async function openReranker(
  name: string,
  workspace: Workspace,
  onProgress?: (progress: Progress) => void,
): Promise<Reranker | undefined> {
  if (name === "none") return undefined;
  const [found, model] = /^local(?::(.+))?$/.exec(name) ?? [];
  if (!found)
    throw new InputError(`There is no reranker called "${name}". Choose local, local:NAME, local:FOLDER or none.`);
  const { id, score } = await (await import("./local/cross-encoder.ts")).openCrossEncoder(model, onProgress);
  return {
    id,
    async score(pairs) {
      const keys = pairs.map((pair) => hash("sha256", JSON.stringify(pair), "base64url"));
      const scores = new Map(keys.map((key) => [key, workspace.vector(id, key)?.[0]]));
      const missing = [...scores.keys()].filter((key) => scores.get(key) === undefined);
      if (missing.length > 0) {
        const made = await score(missing.map((key) => pairs[keys.indexOf(key)] as TextPair));
        workspace.transaction(() => {
          for (const [at, key] of missing.entries()) {
            scores.set(key, made[at]);
            workspace.saveVector(id, key, Float32Array.of(made[at] ?? 0));
          }
        });
      }
      return keys.map((key) => scores.get(key) ?? 0);
    },
  };
}
