// Learning everything takes seconds, so it is done seldom, and the labels that come after are laid over the result.
import type { StoredPair } from "../../labels/stored.ts";
import { FeatureNames } from "../../learning/features.ts";
import type { PackedRegression } from "../../learning/regression.ts";
import { atOnce, inSlices, mapInSteps } from "../../learning/steps.ts";
import type { Embedder } from "../../models/embedder.ts";
import type { Scale } from "../../pairs/scale.ts";
import { digestOfMemory, type Example } from "../memory/example.ts";
import { Memory } from "../memory/memory.ts";
import { readExamples, type Watching } from "../memory/read.ts";
import { LEAST_QUERY_LIKENESS, Segment } from "../memory/segment.ts";
import { type Census, censusOf, EMPTY_CENSUS } from "../parse/census.ts";
import { Reader, type ReaderOptions } from "../parse/reader.ts";
import type { Vocabulary } from "../parse/vocabulary/vocabulary.ts";
import { type FastModel, fitFastModel, startOf, vetoesOf } from "../tiers/fast/fit.ts";
import type { Starting } from "../tiers/fast/starting.ts";
import { type VoteLookup, type VoteTable, voteTableOf } from "../tiers/fast/votes.ts";

/** All that a fit depends on, beside the labels. */
export interface Method extends ReaderOptions {
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  readonly embedder: Embedder;
  readonly repair: boolean;
  readonly starting: Starting;
}

/** What was learned from all the labels of one revision of the workspace, at once. */
export interface Snapshot {
  readonly revision: number;
  readonly digest: string;
  readonly census: Census;
  readonly segment: Segment;
  readonly memory: Memory;
  /** A function, since only a fit needs them. */
  readonly votes: () => VoteTable;
  readonly model: FastModel;
}

/** What has happened since a snapshot, up to a later revision. */
export interface Update {
  readonly revision: number;
  /** The ids of the examples that were added, changed or deleted. */
  readonly changed: ReadonlySet<number>;
  /** Those of them that there are now. */
  readonly segment: Segment;
  /** Of the added cards. A deleted card stays counted until the next snapshot. */
  readonly census: Census;
  /** Those that were counted again. */
  readonly votes: VoteTable;
  readonly model: FastModel;
}

export interface State {
  readonly snapshot: Snapshot;
  readonly update: Update;
  readonly reader: Reader;
  readonly memory: Memory;
  /** The examples that have come or gone since the model was fitted. */
  readonly unfitted: readonly Example[];
}

/** The more an update holds, the further its verdicts may stray from those of a new snapshot. A small memory is always learned anew. */
const UPDATES = { mostShare: 0.02, mostChanges: 300, leastMemory: 500 };

export async function takeSnapshot(
  learned: readonly StoredPair[],
  revision: number,
  method: Method,
  watching: Watching,
): Promise<State> {
  const [{ scale, starting }, { signal }, featureNames] = [method, watching, new FeatureNames()];
  const census = await inSlices(censusOf(learned.map(({ pair }) => pair)), signal);
  const examples = await readExamples(learned, readerOf(method, census), featureNames, watching);
  const segment = await inSlices(Segment.of(examples), signal);
  const memory = new Memory([segment], featureNames);
  const votes = await inSlices(voteTableOf(memory.sample, memory, scale.length), signal);
  const model = await inSlices(fitFastModel(memory, scale.length, starting, { votes }), signal);
  return stateOf(
    { revision, digest: digestOfMemory(examples), census, segment, memory, votes: () => votes, model },
    method,
  );
}

export function stateOf(snapshot: Snapshot, method: Method, update = emptyUpdateOf(snapshot)): State {
  const memory = snapshot.memory.without(({ id }) => update.changed.has(id)).with(update.segment);
  return { snapshot, update, reader: readerOf(method, snapshot.census, update.census), memory, unfitted: [] };
}

function emptyUpdateOf({ revision, model }: Snapshot): Update {
  return {
    revision,
    model,
    changed: new Set(),
    segment: atOnce(Segment.of([])),
    census: EMPTY_CENSUS,
    votes: new Map(),
  };
}

/** The state at a later revision, with the same model. `saved` are those of the changed examples that were not deleted. */
export async function withChanges(
  { snapshot, update, memory, unfitted }: State,
  { revision, ids, saved }: { revision: number; ids: readonly number[]; saved: readonly StoredPair[] },
  method: Method,
): Promise<State> {
  const changed = new Set(ids);
  const gone = memory.examples.filter(({ id }) => changed.has(id));
  const added = saved.filter(
    ({ id, pair }) => !gone.some((old) => old.id === id && old.record.typedQuery === pair.query),
  );
  const census = await inSlices(
    censusOf(
      added.map(({ pair }) => pair),
      update.census,
    ),
  );
  const read = await readExamples(saved, readerOf(method, snapshot.census, census), memory.featureNames);
  const examples = [...update.segment.examples.filter(({ id }) => !changed.has(id)), ...read].sort(
    (a, b) => a.id - b.id,
  );
  const segment = await inSlices(Segment.of(examples));
  const later = { ...update, revision, changed: new Set([...update.changed, ...changed]), segment, census };
  return { ...stateOf(snapshot, method, later), unfitted: [...unfitted, ...gone, ...read] };
}

/** Counts again the votes that the latest changes bear on, and moves the weights on from where they were. */
export async function refit(state: State, { scale, starting }: Method, signal?: AbortSignal): Promise<State> {
  const { memory, update, unfitted } = state;
  const neighboursOf = (example: Example): Example[] => [
    ...memory.withFamily(example.family),
    ...memory
      .recall(example)
      .filter(({ queryLikeness, sameOrganisation }) => queryLikeness >= LEAST_QUERY_LIKENESS || sameOrganisation)
      .map((recalled) => recalled.example),
  ];
  const touched = new Set((await inSlices(mapInSteps(unfitted, neighboursOf), signal)).flat());
  const votes = new Map([
    ...update.votes,
    ...(await inSlices(voteTableOf([...touched], memory, scale.length), signal)),
  ]);
  const counted = { ...state, update: { ...update, votes } };
  const fitting = fitFastModel(memory, scale.length, starting, { votes: votesIn(counted), earlier: update.model });
  return { ...counted, update: { ...counted.update, model: await inSlices(fitting, signal) }, unfitted: [] };
}

export function votesIn({ snapshot, update }: State): VoteLookup {
  return { get: (id) => update.votes.get(id) ?? snapshot.votes().get(id) };
}

/** Whether so many changes since the snapshot can be laid over it. */
export function fitsUpdate(changes: number, { memory: { size } }: Snapshot): boolean {
  const { mostShare, mostChanges, leastMemory } = UPDATES;
  return changes <= (size < leastMemory ? 0 : Math.min(mostChanges, mostShare * size));
}

/** A label that lifts a veto or is the first of its grade changes more than the weights, and calls for a new snapshot. */
export function keepsShape({ snapshot: { model }, memory }: State, { scale, starting }: Method): boolean {
  const shapeOf = (vetoes: FastModel["vetoes"], { grades }: Pick<PackedRegression, "grades">): string =>
    [...vetoes, ...grades.map(({ grade }) => grade)].join();
  return (
    shapeOf(model.vetoes, model.newQuery) ===
    shapeOf(vetoesOf(memory), startOf(memory.examples, scale.length, starting))
  );
}

export function readerOf({ vocabulary, embedder, ...options }: Method, ...censuses: Census[]): Reader {
  return new Reader(vocabulary, embedder, censuses, options);
}
