// Examples are made by reading their cards, which takes half a minute for a large memory, or from their records, which takes none.
import type { StoredPair } from "../../labels/stored.ts";
import { asStored } from "../../labels/stored.ts";
import { type FeatureMatrix, type FeatureNames, matrixOf, rowOf } from "../../learning/features.ts";
import { inSlices, mapInSteps } from "../../learning/steps.ts";
import { embedAll } from "../../models/embed-all.ts";
import type { Vector } from "../../models/embedder.ts";
import type { Pair } from "../../pairs/pair.ts";
import type { Progress } from "../../progress.ts";
import { memoise } from "../../text/memoise.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { isBroken } from "../parse/constraints/constraint.ts";
import type { Reader, Unembedded } from "../parse/reader.ts";
import { featuresOf } from "../tiers/fast/features.ts";
import { Example, type ExampleRecord, type ExampleSource, hashOfLabel } from "./example.ts";
import { hasDenseVectors, type QueryIndex, Segment } from "./segment.ts";

export interface SavedSegment {
  readonly records: readonly ExampleRecord[];
  readonly features: FeatureMatrix;
  /** An index of dense vectors is larger than the vectors, which the workspace has already, so it is made again. */
  readonly index: QueryIndex | undefined;
}

/** How long work is watched and stopped. */
export interface Watching {
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** So many cards' texts go to the embedder at a time. */
const BATCH = 128;

export async function readExamples(
  learned: readonly StoredPair[],
  reader: Reader,
  featureNames: FeatureNames,
  { onProgress, signal }: Watching = {},
): Promise<Example[]> {
  const pairs = new Map(learned.map(({ id, pair }) => [id, pair]));
  const { source, embed } = sourceOf(reader, featureNames, ({ id }) => pairs.get(id) as Pair);
  const read = (labelled: StoredPair): { record: ExampleRecord; reading: Unembedded } => {
    const reading = reader.readText(labelled.pair);
    // The index will want them, and the reader has the query parsed only for the moment.
    source.termsOf(reading.query.text);
    return { record: recordOf(labelled, reading), reading };
  };
  const finish = ({ record, reading }: ReturnType<typeof read>, rerank: number | undefined): Example => {
    const { vectorOf } = source;
    const vectors = { query: vectorOf(record.query), title: vectorOf(record.title), rubric: vectorOf(record.rubric) };
    return new Example(record, featureNames.pack(featuresOf({ ...reading, rerank, vectors })), source);
  };

  const examples: Example[] = [];
  for (let from = 0; from < learned.length; from += BATCH) {
    const batch = await inSlices(mapInSteps(learned.slice(from, from + BATCH), read), signal);
    await embed(batch.map(({ record }) => record));
    const scores = await reader.rerank(batch.map(({ reading }) => reading));
    examples.push(
      ...(await inSlices(
        mapInSteps(batch.entries(), ([at, one]) => finish(one, scores[at])),
        signal,
      )),
    );
    onProgress?.({ step: "Reading the memory", done: examples.length, total: learned.length, unit: "pairs" });
  }
  return examples;
}

export function savedSegment({ examples, index }: Segment): SavedSegment {
  return {
    records: examples.map(({ record }) => record),
    features: matrixOf(examples.map(({ features }) => [features])),
    index: hasDenseVectors(examples) ? undefined : index,
  };
}

/** Its pairs stay in the workspace until they are asked for. */
export async function restoreSegment(
  { records, features, index }: SavedSegment,
  reader: Reader,
  featureNames: FeatureNames,
  workspace: Workspace,
): Promise<Segment> {
  const { source, embed } = sourceOf(reader, featureNames, (record) => fetchPair(record, workspace));
  await embed(records);
  const examples = records.map((record, row) => new Example(record, rowOf(features, row), source));
  return index ? new Segment(examples, index) : inSlices(Segment.of(examples));
}

function recordOf(
  labelled: StoredPair,
  { query, family, typedFamily, title, rubric, checks }: Unembedded,
): ExampleRecord {
  const { id, grade, source, trusted, pair } = labelled;
  const breaks = checks.filter(isBroken).map(({ constraint }) => constraint.kind);
  const hash = hashOfLabel(labelled);
  return {
    id,
    grade,
    source,
    trusted,
    query: query.text,
    typedQuery: pair.query,
    pairId: pair.id,
    family,
    typedFamily,
    title,
    rubric,
    breaks,
    hash,
  };
}

/** A run keeps the memory that it began with. Of an example that has been deleted since, it has what the record says. */
function fetchPair({ id, typedQuery, pairId, title, rubric }: ExampleRecord, workspace: Workspace): Pair {
  const stored = workspace.examples.get(id);
  const pair = stored && asStored(stored.pair);
  if (pair?.query === typedQuery && pair.id === pairId) return pair;
  const card = [
    { name: "name", role: "name", text: title },
    { name: "rubric", role: "rubric", text: rubric },
  ] as const;
  return { query: typedQuery, context: "", id: pairId, card };
}

/** Its examples share the terms and the vector of each text. `embed` must have been given a record before its vectors are asked for. */
function sourceOf(
  reader: Reader,
  featureNames: FeatureNames,
  pairOf: ExampleSource["pairOf"],
): { source: ExampleSource; embed(records: readonly ExampleRecord[]): Promise<void> } {
  const { embedder } = reader;
  const vectors = new Map<string, Vector>();
  const vectorOf = embedder.embedNow
    ? memoise(embedder.embedNow, Infinity)
    : (text: string) => vectors.get(text) as Vector;
  return {
    source: { featureNames, pairOf, vectorOf, termsOf: memoise((query) => reader.termsOf(query), Infinity) },
    async embed(records) {
      if (embedder.embedNow) return;
      const texts = records
        .flatMap(({ query, title, rubric }) => [query, title, rubric])
        .filter((text) => !vectors.has(text));
      const made = await embedAll(embedder, texts);
      for (const text of texts) vectors.set(text, made(text));
    },
  };
}
