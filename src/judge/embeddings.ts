import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../errors.ts";
import { embedAll } from "../models/embed-all.ts";
import type { Embedder, Progress } from "../models/embedder.ts";
import { wordsEmbedder } from "../models/words-embedder.ts";
import type { Workspace } from "../store/workspace.ts";

export const DEFAULT_EMBEDDINGS = "words";
const LOCAL = "local:";

/** The name with a model's folder made absolute, so that it means the same from any directory. */
export function fullEmbeddingsName(name: string): string {
  const model = name.slice(LOCAL.length);
  return name.startsWith(LOCAL) && model !== "" && existsSync(model) ? LOCAL + resolve(model) : name;
}

export async function openEmbedder(
  name: string,
  workspace: Workspace,
  onProgress?: (progress: Progress) => void,
): Promise<Embedder> {
  // Hashing words again is quicker than looking their vector up.
  if (name === "words") return wordsEmbedder;
  if (!/^local(:.+)?$/.test(name)) {
    throw new InputError(`There are no embeddings called "${name}". Choose words, local, local:NAME or local:FOLDER.`);
  }
  const { openLocalEmbedder } = await import("../models/local/open.ts");
  return embeddingOnce(await openLocalEmbedder(name.slice(LOCAL.length) || undefined, { onProgress }), workspace);
}

/** Keeps each text's vector in the workspace, under the embedder's id. */
export function embeddingOnce(embedder: Embedder<Float32Array>, workspace: Workspace): Embedder<Float32Array> {
  const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");
  return {
    id: embedder.id,
    async embed(texts) {
      const vectors = new Map([...new Set(texts)].map((text) => [text, workspace.vector(embedder.id, hashOf(text))]));
      const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
      if (missing.length > 0) {
        const made = await embedAll(embedder, missing);
        workspace.transaction(() => {
          for (const text of missing) workspace.saveVector(embedder.id, hashOf(text), made(text));
        });
        for (const text of missing) vectors.set(text, made(text));
      }
      return texts.flatMap((text) => vectors.get(text) ?? []);
    },
  };
}
