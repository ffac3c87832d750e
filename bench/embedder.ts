import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { defaultRepository } from "../src/models/local/default-repository.ts";
import { openLocalEmbedder } from "../src/models/local/open.ts";
import { threads } from "../src/models/local/runtime.ts";

export interface EmbedderFigures {
  meanCosine: number;
  leastCosine: number;
  textsPerSecond: number;
  peerTextsPerSecond: number;
}

const warmUp = 64;
const rounds = 2;

const peerSchema = z.union([
  z.object({ skipped: z.string() }),
  z.object({ vectors: z.array(z.array(z.number())), seconds: z.array(z.number()) }),
]);

/**
 * Compares the default local model with sentence-transformers, on the same texts and as many threads. Each side is
 * warmed up and has its best round counted, with tokenising and without loading. Blank texts are left out.
 */
export async function benchEmbedder(texts: readonly string[]): Promise<EmbedderFigures | { skipped: string }> {
  const worded = texts.filter((text) => text.trim() !== "");
  const peer = runPeer(worded);
  if ("skipped" in peer) return peer;
  const ours = await runOurs(worded);
  const cosines = ours.vectors.map((vector, place) =>
    vector.reduce((sum, value, index) => sum + value * (peer.vectors[place]?.[index] ?? Number.NaN), 0),
  );
  return {
    meanCosine: cosines.reduce((sum, cosine) => sum + cosine) / cosines.length,
    leastCosine: cosines.reduce((least, cosine) => Math.min(least, cosine)),
    textsPerSecond: worded.length / Math.min(...ours.seconds),
    peerTextsPerSecond: worded.length / Math.min(...peer.seconds),
  };
}

async function runOurs(texts: readonly string[]): Promise<{ vectors: Float32Array[]; seconds: number[] }> {
  const embedder = await openLocalEmbedder(undefined);
  let vectors = await embedder.embed(texts.slice(0, warmUp));
  const seconds = [];
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    vectors = await embedder.embed(texts);
    seconds.push((performance.now() - start) / 1000);
  }
  return { vectors, seconds };
}

function runPeer(texts: readonly string[]): z.infer<typeof peerSchema> {
  const python = process.env.LOTSMAN_BENCH_PYTHON || "python3";
  const { error, status, stdout, stderr } = spawnSync(
    python,
    [fileURLToPath(new URL("embedder-peer.py", import.meta.url))],
    {
      input: JSON.stringify({ model: defaultRepository.name, texts, threads, warmUp, rounds }),
      // The peer's tokenizer has a thread pool of its own.
      env: { ...process.env, RAYON_NUM_THREADS: String(threads) },
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  if (error) return { skipped: `${python} did not run: ${error.message}` };
  if (status !== 0) throw new Error(`sentence-transformers failed:\n${stderr}`);
  return peerSchema.parse(JSON.parse(stdout.trimEnd().split("\n").at(-1) ?? ""));
}
