import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { Ledger } from "../calls/ledger.ts";
import type { Price } from "../calls/prices.ts";
import type { Pace } from "../calls/service.ts";
import { InputError } from "../errors.ts";
import type { Progress } from "../progress.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { embedAll } from "./embed-all.ts";
import type { Embedder } from "./embedder.ts";
import { endpointOf, providerOf } from "./hosted/providers.ts";
import { wordsEmbedder } from "./words-embedder.ts";

export const DEFAULT_EMBEDDINGS = "words";
const LOCAL = "local:";

/** How a hosted embedder is reached and paid for. A local one only tells of its download. */
export interface EmbedderAccess {
  readonly ledger: Ledger;
  readonly pace: Pace;
  readonly baseUrl?: string | undefined;
  readonly price?: Price | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** The name with a model's folder made absolute, so that it means the same from any directory. */
export function fullEmbeddingsName(name: string): string {
  const model = name.slice(LOCAL.length);
  return name.startsWith(LOCAL) && model !== "" && existsSync(model) ? LOCAL + resolve(model) : name;
}

export async function openEmbedder(
  name: string,
  workspace: Workspace,
  access: EmbedderAccess = { ledger: new Ledger(), pace: { concurrency: 8, timeoutMs: 120_000 } },
): Promise<Embedder> {
  // Hashing words again is quicker than looking their vector up.
  if (name === "words") return wordsEmbedder;
  if (providerOf(name)) {
    const embedder = embeddingOnce(await openHostedEmbedder(name, access), workspace);
    // A wrong name or key must show now, before the workspace remembers it.
    await embedder.embed([""]);
    return embedder;
  }
  if (!/^local(:.+)?$/.test(name)) {
    throw new InputError(
      `There are no embeddings called "${name}". Choose words, local, local:NAME, local:FOLDER or PROVIDER:NAME.`,
    );
  }
  const { openLocalEmbedder } = await import("./local/open.ts");
  return embeddingOnce(await openLocalEmbedder(name.slice(LOCAL.length) || undefined, access), workspace);
}

export async function openHostedEmbedder(name: string, access: EmbedderAccess): Promise<Embedder<Float32Array>> {
  const { hostedEmbedder } = await import("./hosted/embedder.ts");
  return hostedEmbedder(endpointOf(name, "embeddings", access.baseUrl), access);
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
