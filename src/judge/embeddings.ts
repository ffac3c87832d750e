import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Ledger } from "../calls/ledger.ts";
import { InputError } from "../errors.ts";
import { embedAll } from "../models/embed-all.ts";
import type { Embedder } from "../models/embedder.ts";
import { endpointOf, providerOf } from "../models/hosted/providers.ts";
import { wordsEmbedder } from "../models/words-embedder.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { baseUrlFor, paceOf } from "./model-options.ts";
import type { Options } from "./options.ts";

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
  options: Options = {},
  ledger = new Ledger(),
): Promise<Embedder> {
  // Hashing words again is quicker than looking their vector up.
  if (name === "words") return wordsEmbedder;
  if (providerOf(name)) {
    const embedder = embeddingOnce(await openHostedEmbedder(name, options, ledger), workspace);
    // A wrong name or key must show now, before the workspace remembers it.
    await embedder.embed([""]);
    return embedder;
  }
  if (!/^local(:.+)?$/.test(name)) {
    throw new InputError(
      `There are no embeddings called "${name}". Choose words, local, local:NAME, local:FOLDER or PROVIDER:NAME.`,
    );
  }
  const { openLocalEmbedder } = await import("../models/local/open.ts");
  return embeddingOnce(await openLocalEmbedder(name.slice(LOCAL.length) || undefined, options), workspace);
}

export async function openHostedEmbedder(
  name: string,
  options: Options,
  ledger: Ledger,
  pace = paceOf(options),
): Promise<Embedder<Float32Array>> {
  const { hostedEmbedder } = await import("../models/hosted/embedder.ts");
  const url = options.embeddingsUrl ?? baseUrlFor(name, options);
  return hostedEmbedder(endpointOf(name, "embeddings", url), { ledger, pace, price: options.prices?.[name] });
}

/** Keeps each text's vector in the workspace, under the embedder's id. Pairs judged side by side share a text's call. */
export function embeddingOnce(embedder: Embedder<Float32Array>, workspace: Workspace): Embedder<Float32Array> {
  const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");
  const inFlight = new Map<string, Promise<(text: string) => Float32Array>>();
  const make = async (texts: readonly string[]): Promise<(text: string) => Float32Array> => {
    try {
      const made = await embedAll(embedder, texts);
      workspace.transaction(() => {
        for (const text of texts) workspace.saveVector(embedder.id, hashOf(text), made(text));
      });
      return made;
    } finally {
      for (const text of texts) inFlight.delete(text);
    }
  };
  return {
    id: embedder.id,
    async embed(texts) {
      const saved = new Map(texts.map((text) => [text, workspace.vector(embedder.id, hashOf(text))]));
      const missing = [...saved.keys()].filter((text) => !saved.get(text) && !inFlight.has(text));
      const making = missing.length > 0 ? make(missing) : undefined;
      for (const text of missing) if (making) inFlight.set(text, making);
      const vectors = await Promise.all(
        texts.map((text) => saved.get(text) ?? inFlight.get(text)?.then((made) => made(text))),
      );
      return vectors.flatMap((vector) => vector ?? []);
    },
  };
}
