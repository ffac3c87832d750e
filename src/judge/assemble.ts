import type { Embedder, Progress } from "../models/embedder.ts";
import type { ConstraintKind } from "./constraints/constraint.ts";
import { type Starting, startingFor } from "./fast/starting.ts";
import { FastTier, type FastTierOptions } from "./fast/tier.ts";
import { type Example, exampleOf, type LabelledPair } from "./memory/example.ts";
import { Memory } from "./memory/memory.ts";
import { Reader } from "./reader.ts";
import type { Scale } from "./scale.ts";
import type { Vocabulary } from "./vocabulary/vocabulary.ts";

/** Everything that `judgePair` draws on. */
export interface Judge {
  readonly scale: Scale;
  readonly reader: Reader;
  readonly memory: Memory;
  readonly fast: FastTier;
}

export interface JudgeParts {
  readonly learned: readonly LabelledPair[];
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  readonly embedder: Embedder;
  readonly enforce?: readonly ConstraintKind[];
  readonly starting?: Starting;
  readonly cached?: FastTierOptions["cached"];
  readonly onProgress?: (progress: Progress) => void;
}

const BATCH = 128;

/** Needs no workspace. The fast tier is fitted when it is first asked. */
export async function assembleJudge(parts: JudgeParts): Promise<Judge> {
  const { learned, scale, vocabulary, embedder, enforce = [], starting = startingFor(embedder.id) } = parts;
  const reader = new Reader(
    vocabulary,
    embedder,
    learned.map(({ pair }) => pair),
  );
  const examples: Example[] = [];
  for (let from = 0; from < learned.length; from += BATCH) {
    const batch = await reader.readAll(learned.slice(from, from + BATCH));
    examples.push(...batch.map(([labelled, reading]) => exampleOf(labelled, reading)));
    parts.onProgress?.({ step: "Reading the memory", done: examples.length, total: learned.length, unit: "pairs" });
  }
  const memory = new Memory(examples);
  const cached = parts.cached ?? ((_, fit) => fit());
  return { scale, reader, memory, fast: new FastTier(memory, { grades: scale.length, starting, enforce, cached }) };
}
