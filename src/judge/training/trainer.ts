import { LotsmanError } from "../../errors.ts";
import type { StoredPair } from "../../labels/stored.ts";
import { storedPairs } from "../../labels/stored.ts";
import { inSlices, type Steps, shared } from "../../learning/steps.ts";
import type { Progress } from "../../progress.ts";
import { digestOf } from "../../text/hash.ts";
import { memoise } from "../../text/memoise.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { digestOfMemory, type Example } from "../memory/example.ts";
import type { Watching } from "../memory/read.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import { type FastModel, fitFastModel } from "../tiers/fast/fit.ts";
import { FastScorer } from "../tiers/fast/scorer.ts";
import { startingFor } from "../tiers/fast/starting.ts";
import { byFolds, type FitCache } from "./held-out.ts";
import { LatestState } from "./latest.ts";
import { cautionsOn, type Review, reviewOf } from "./review.ts";
import { SavedFits } from "./saved.ts";
import { type Method, type Snapshot, type State, takeSnapshot, votesIn } from "./state.ts";
import { fitCheckers, type Suspect, suspectsIn } from "./suspects.ts";
import type { Trained } from "./train.ts";

export interface TrainerSettings extends Omit<Method, "starting">, Partial<Pick<Method, "starting">> {
  readonly enforce: readonly ConstraintKind[];
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface TrainedInWorkspace extends Trained {
  /** A hash of the learned pairs and their labels. */
  readonly digest: string;
  /** A hash of all that it was fitted from. */
  readonly identity: string;
}

/** Keeps the memory and the fast tier in step with the labels in a workspace, whichever process saved them. */
export class Trainer {
  readonly #workspace: Workspace;
  readonly #method: Method;
  readonly #enforce: readonly ConstraintKind[];
  readonly #closing = new AbortController();
  readonly #watching: Watching;
  readonly #saved: SavedFits;
  readonly #latest: LatestState;
  /** After a dry run, the labels as they would have been, and their state once it is asked for. */
  #dryRun: { readonly learned: readonly StoredPair[]; state?: Promise<State> } | undefined;

  constructor(workspace: Workspace, settings: TrainerSettings) {
    const { starting = startingFor(settings.embedder.id), enforce, onProgress, ...method } = settings;
    this.#workspace = workspace;
    this.#method = { ...method, starting };
    this.#enforce = enforce;
    this.#watching = { onProgress, signal: this.#closing.signal };
    this.#saved = new SavedFits(workspace, this.#method);
    this.#latest = new LatestState(workspace, this.#method, this.#saved, this.#watching);
  }

  /** Recalls every label saved so far, and does not wait for a refit, so its weights may be a few labels behind. */
  async current(): Promise<TrainedInWorkspace> {
    return this.#dryRun ? this.fitted() : this.#trainedOf(await this.#latest.current());
  }

  /** The same, once the weights have caught up. */
  async fitted(): Promise<TrainedInWorkspace> {
    return this.#trainedOf(await this.#fittedState());
  }

  /** Makes this trainer, and no other, see the labels as they are now. It is for a transaction that will be rolled back. */
  keepDryRun(): void {
    this.#dryRun = { learned: storedPairs(this.#workspace, this.#method.scale) };
  }

  /** What the labels have shown, once the weights are fitted to all of them. */
  async review(): Promise<Review & { memory: number; cautions: string[] }> {
    const state = await this.#fittedState();
    const trained = this.#trainedOf(state);
    const review = reviewOf(trained, await this.#suspectsIn(state), this.#enforce);
    return { memory: trained.memory.size, ...review, cautions: cautionsOn(trained) };
  }

  /** The suspects of `review`, with their examples, whose ids are the workspace's. */
  async suspects(): Promise<Suspect[]> {
    return this.#suspectsIn(await this.#fittedState());
  }

  /** A saved fit is used only while its fingerprint, a hash of all that it was made from, is the same. */
  fitCache(fingerprint: string, assessor?: string): FitCache {
    return this.#saved.cache(fingerprint, assessor);
  }

  /** Ends any refit that is under way. The workspace stays open. */
  async close(): Promise<void> {
    this.#closing.abort(new LotsmanError("The judge was closed before it had learned the latest labels."));
    await this.#latest.settled();
  }

  #fittedState(): Promise<State> {
    if (!this.#dryRun) return this.#latest.fitted();
    this.#dryRun.state ??= takeSnapshot(
      this.#dryRun.learned,
      this.#workspace.examples.revision,
      this.#method,
      this.#watching,
    );
    return this.#dryRun.state;
  }

  readonly #trainedOf = memoise(({ snapshot, update, reader, memory }: State): TrainedInWorkspace => {
    const [{ scale }, fitWithout] = [this.#method, this.#heldOutOf(snapshot)];
    function* modelWithout(examples: readonly Example[]): Steps<FastModel> {
      return examples.length === 0 ? update.model : yield* fitWithout(examples)();
    }
    const fast = new FastScorer(modelWithout, memory.featureNames, scale.length, this.#enforce);
    const digest = digestOfMemory(memory.examples);
    return { scale, reader, memory, fast, digest, identity: digestOf([this.#saved.fingerprint, digest]) };
  }, 2);

  /** The models for learned pairs are fitted to the snapshot alone: to fit them again would cost far more than an update. */
  readonly #heldOutOf = memoise((snapshot: Snapshot) => {
    const { scale, starting } = this.#method;
    return byFolds(snapshot.memory, (rest, name) =>
      shared(() => this.#savedBeside(snapshot, name, () => fitFastModel(rest(), scale.length, starting))),
    );
  }, 1);

  async #suspectsIn(state: State): Promise<Suspect[]> {
    const [{ snapshot }, { scale, starting }] = [state, this.#method];
    const fitting = this.#savedBeside(snapshot, "checkers", () =>
      fitCheckers(snapshot.memory, snapshot.votes(), scale.length, starting, snapshot.model.knownQuery),
    );
    return suspectsIn(state.memory, votesIn(state), scale.length, await inSlices(fitting, this.#closing.signal));
  }

  #savedBeside<Model>(snapshot: Snapshot, part: string, fit: () => Steps<Model>): Steps<Model> {
    return this.#dryRun ? fit() : this.#saved.beside(snapshot, part, fit);
  }
}
