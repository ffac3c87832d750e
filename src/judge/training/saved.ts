// A state is saved in two parts. The snapshot is large and seldom written; the update is small, and written with each refit.
import { type FeatureMatrix, FeatureNames, matrixOf, rowOf } from "../../learning/features.ts";
import type { Steps } from "../../learning/steps.ts";
import { digestOf } from "../../text/hash.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { Memory } from "../memory/memory.ts";
import { restoreSegment, type SavedSegment, savedSegment } from "../memory/read.ts";
import type { Segment } from "../memory/segment.ts";
import type { Census } from "../parse/census.ts";
import { FIT_VERSION } from "../tiers/fast/fit.ts";
import type { ByQuery, VoteTable } from "../tiers/fast/votes.ts";
import type { FitCache } from "./held-out.ts";
import { type Method, readerOf, type Snapshot, type State, stateOf, type Update } from "./state.ts";

interface SavedVotes extends ByQuery<FeatureMatrix> {
  readonly ids: Float64Array;
}

/** A snapshot or an update as plain data. An update's names of features follow its snapshot's. */
type Saved<Part> = Omit<Part, "segment" | "memory" | "votes"> & {
  readonly featureNames: readonly string[];
  readonly segment: SavedSegment;
  readonly votes: SavedVotes;
};

/** The workspace's fits that were made by one method. None is used once anything that it was made from has changed. */
export class SavedFits {
  /** A hash of the method. */
  readonly fingerprint: string;
  readonly #workspace: Workspace;
  readonly #method: Method;

  constructor(workspace: Workspace, method: Method) {
    const { vocabulary, starting, scale, embedder, reranker, waive = [] } = method;
    [this.#workspace, this.#method] = [workspace, method];
    this.fingerprint = digestOf([
      FIT_VERSION,
      vocabulary.hash,
      starting,
      scale.map(({ label }) => label),
      embedder.id,
      reranker?.id,
      waive,
    ]);
  }

  saveSnapshot({ memory, ...snapshot }: Snapshot): void {
    this.#save("snapshot", this.fingerprint, {
      ...snapshot,
      featureNames: memory.featureNames.all.slice(0, featureCountOf(snapshot)),
      segment: savedSegment(snapshot.segment),
      votes: savedVotes(snapshot.votes()),
    } satisfies Saved<Snapshot>);
  }

  saveUpdate({ snapshot, update, memory }: State): void {
    this.#save("update", this.#fingerprintWith(snapshot), {
      ...update,
      featureNames: memory.featureNames.all.slice(featureCountOf(snapshot)),
      segment: savedSegment(update.segment),
      votes: savedVotes(update.votes),
    } satisfies Saved<Update>);
  }

  /** The state that was last saved, which may be behind the labels. */
  async load(): Promise<State | undefined> {
    const saved = this.#read("snapshot", this.fingerprint) as Saved<Snapshot> | undefined;
    if (!saved) return undefined;
    const later = this.#read("update", this.#fingerprintWith(saved)) as Saved<Update> | undefined;
    const names = new FeatureNames(saved.featureNames.concat(later?.featureNames ?? []));
    const restore = (segment: SavedSegment, ...censuses: Census[]): Promise<Segment> =>
      restoreSegment(segment, readerOf(this.#method, ...censuses), names, this.#workspace);

    const segment = await restore(saved.segment, saved.census);
    let table: VoteTable | undefined;
    const votes = (): VoteTable => (table ??= restoreVotes(saved.votes));
    const update = later && {
      ...later,
      segment: await restore(later.segment, saved.census, later.census),
      votes: restoreVotes(later.votes),
    };
    return stateOf({ ...saved, segment, memory: new Memory([segment], names), votes }, this.#method, update);
  }

  /** A model of this snapshot that few commands need: the saved one, or else it is fitted and saved. */
  *beside<Model>(snapshot: Snapshot, part: string, fit: () => Steps<Model>): Steps<Model> {
    const saved = this.#read(part, this.#fingerprintWith(snapshot)) as Model | undefined;
    if (saved) return saved;
    const model = yield* fit();
    this.#save(part, this.#fingerprintWith(snapshot), model);
    return model;
  }

  cache(fingerprint: string, assessor?: string): FitCache {
    return (name, codec, fit) => {
      const part = assessor === undefined ? name : `${assessor}, ${name}`;
      const saved = codec.safeParse(this.#read(part, fingerprint));
      if (saved.success) return saved.data;
      const model = fit();
      this.#save(part, fingerprint, codec.encode(model));
      return model;
    };
  }

  #fingerprintWith({ revision, digest }: Pick<Snapshot, "revision" | "digest">): string {
    return digestOf([this.fingerprint, revision, digest]);
  }

  #read(part: string, fingerprint: string): unknown {
    return this.#workspace.fit(this.#nameOf(part), fingerprint);
  }

  #save(part: string, fingerprint: string, model: unknown): void {
    this.#workspace.saveFit(this.#nameOf(part), fingerprint, model);
  }

  /** Each embedder has its own fits, so that going back to one costs nothing. */
  #nameOf(part: string): string {
    return [
      this.#method.embedder.id,
      !this.#method.repair && "no repair",
      this.#method.reranker?.id,
      this.#method.waive?.join(" "),
      part,
    ]
      .filter(Boolean)
      .join(", ");
  }
}

function featureCountOf({ model }: Pick<Snapshot, "model">): number {
  return model.newQuery.weights.length;
}

function savedVotes(table: VoteTable): SavedVotes {
  const matrixFor = (query: keyof ByQuery<unknown>): FeatureMatrix =>
    matrixOf(Array.from(table.values(), (votes) => [votes[query]]));
  return { ids: Float64Array.from(table.keys()), knownQuery: matrixFor("knownQuery"), newQuery: matrixFor("newQuery") };
}

function restoreVotes({ ids, knownQuery, newQuery }: SavedVotes): VoteTable {
  return new Map(
    Array.from(ids, (id, row) => [id, { knownQuery: rowOf(knownQuery, row), newQuery: rowOf(newQuery, row) }]),
  );
}
