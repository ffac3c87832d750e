import type { LabelledPair, StoredPair } from "../../labels/stored.ts";
import { FeatureNames } from "../../learning/features.ts";
import { inSlices, shared } from "../../learning/steps.ts";
import type { Embedder } from "../../models/embedder.ts";
import type { Scale } from "../../pairs/scale.ts";
import type { Example } from "../memory/example.ts";
import { Memory } from "../memory/memory.ts";
import { readExamples, type Watching } from "../memory/read.ts";
import { censusOf } from "../parse/census.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import { Reader, type ReaderOptions } from "../parse/reader.ts";
import type { Vocabulary } from "../parse/vocabulary/vocabulary.ts";
import { fitFastModel } from "../tiers/fast/fit.ts";
import { FastScorer } from "../tiers/fast/scorer.ts";
import { type Starting, startingFor } from "../tiers/fast/starting.ts";
import { byFolds } from "./held-out.ts";

/** Everything that `judgePair` draws on. */
export interface Trained {
  readonly scale: Scale;
  readonly reader: Reader;
  readonly memory: Memory;
  readonly fast: FastScorer;
}

export interface TrainingParts extends Watching, ReaderOptions {
  readonly learned: readonly LabelledPair[];
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  readonly embedder: Embedder;
  readonly enforce?: readonly ConstraintKind[];
  readonly starting?: Starting;
}

/** Needs no workspace. The fast tier is fitted when it is first asked. */
export async function train(parts: TrainingParts): Promise<Trained> {
  const { learned, vocabulary, embedder } = parts;
  const census = await inSlices(censusOf(learned.map(({ pair }) => pair)));
  const reader = new Reader(vocabulary, embedder, [census], parts);
  return trainOn(reader, await readExamples(numbered(learned), reader, new FeatureNames(), parts), parts);
}

/** A judge that has learned these examples, which the reader has already read. */
export function trainOn(reader: Reader, examples: readonly Example[], parts: Omit<TrainingParts, "learned">): Trained {
  const { scale, embedder, enforce = [], starting = startingFor(embedder.id) } = parts;
  const memory = Memory.of(examples);
  const fitWithout = byFolds(memory, (rest) => shared(() => fitFastModel(rest(), scale.length, starting)));
  const fast = new FastScorer((heldOut) => fitWithout(heldOut)(), memory.featureNames, scale.length, enforce);
  return { scale, reader, memory, fast };
}

/** With the ids that they would have in a new workspace. */
export function numbered(learned: readonly LabelledPair[]): StoredPair[] {
  return learned.map(({ pair, grade, source, trusted }, at) => ({ pair, grade, source, trusted, id: at + 1 }));
}
