import type { LabelledPair } from "../labels/stored.ts";
import { wordsEmbedder } from "../models/words-embedder.ts";
import type { Pair, Role } from "../pairs/pair.ts";
import { DEFAULT_SCALE, gradeOf } from "../pairs/scale.ts";
import type { PipelineFor } from "./judge-rows.ts";
import { Reader } from "./parse/reader.ts";
import { readVocabulary } from "./parse/vocabulary/files.ts";
import { Vocabulary } from "./parse/vocabulary/vocabulary.ts";
import { tiersOf } from "./pipeline.ts";
import { type TrainingParts, train } from "./training/train.ts";

type Fields = Partial<Record<Role | "id", string>>;

export const vocabulary = new Vocabulary(readVocabulary());
export const reader = new Reader(vocabulary, wordsEmbedder);

export function pairOf(query: string, { id, ...fields }: Fields = { name: "Огонёк" }): Pair {
  const card = Object.entries(fields).map(([role, text]) => ({ name: role, role: role as Role, text }));
  return { query, context: "", id: id ?? null, card };
}

export function labelled(query: string, fields: Fields, label: number): LabelledPair {
  return { pair: pairOf(query, fields), grade: gradeOf(DEFAULT_SCALE, label) ?? Number.NaN, source: `label ${label}` };
}

export async function judgeWith(
  learned: readonly LabelledPair[],
  parts: Partial<TrainingParts> = {},
): Promise<ReturnType<PipelineFor>> {
  const trained = await train({ learned, scale: DEFAULT_SCALE, vocabulary, embedder: wordsEmbedder, ...parts });
  return { ...trained, tiers: tiersOf(trained) };
}
