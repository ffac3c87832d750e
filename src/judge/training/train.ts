import type { Embedder } from "../../models/embedder.ts";
import type { Scale } from "../../pairs/scale.ts";
import type { Progress } from "../../progress.ts";
import type { Example, LabelledPair } from "../memory/example.ts";
import { Memory } from "../memory/memory.ts";
import { examplesOf, type SketchCache } from "../memory/sketches.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import { type Census, Reader } from "../parse/reader.ts";
import type { Vocabulary } from "../parse/vocabulary/vocabulary.ts";
import { type Starting, startingFor } from "../tiers/fast/starting.ts";
import { FastTier } from "../tiers/fast/tier.ts";
import { type FitCache, NO_CACHE } from "./held-out.ts";

/** Everything that `judgePair` draws on. */
export interface Trained {
  readonly scale: Scale;
  readonly reader: Reader;
  readonly memory: Memory;
  readonly fast: FastTier;
}

export interface TrainingParts {
  readonly learned: readonly LabelledPair[];
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  readonly embedder: Embedder;
  readonly enforce?: readonly ConstraintKind[];
  readonly repair?: boolean;
  readonly starting?: Starting;
  readonly cached?: FitCache;
  readonly sketches?: SketchCache;
  readonly onProgress?: (progress: Progress) => void;
}

/** Needs no workspace. The fast tier is fitted when it is first asked. */
export async function train(parts: TrainingParts): Promise<Trained> {
  const { learned, vocabulary, embedder, repair } = parts;
  const readerWith = (census: Census): Reader => new Reader(vocabulary, embedder, census, { repair });
  const { reader, examples } = await examplesOf(learned, { ...parts, readerWith });
  return trainOn(reader, examples, parts);
}

/** A judge that has learned these examples, which the reader has already read. */
export function trainOn(reader: Reader, examples: readonly Example[], parts: Omit<TrainingParts, "learned">): Trained {
  const { scale, embedder, enforce = [], starting = startingFor(embedder.id), cached = NO_CACHE } = parts;
  const memory = new Memory(examples);
  return { scale, reader, memory, fast: new FastTier(memory, { grades: scale.length, starting, enforce, cached }) };
}
