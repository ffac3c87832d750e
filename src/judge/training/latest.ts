import type { StoredPair } from "../../labels/stored.ts";
import { forgottenAt, storedPairOf } from "../../labels/stored.ts";
import { inSlices, mapInSteps } from "../../learning/steps.ts";
import type { StoredExample } from "../../workspace/examples.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Watching } from "../memory/read.ts";
import type { SavedFits } from "./saved.ts";
import { fitsUpdate, keepsShape, type Method, refit, type State, takeSnapshot, withChanges } from "./state.ts";

/** Reading more new cards than this is most of the work of learning them, so `current` waits for the rest too. */
const MOST_UNFITTED = 1000;

/** The state of a workspace's labels, which it follows from one revision to the next. One refit runs at a time. */
export class LatestState {
  readonly #workspace: Workspace;
  readonly #method: Method;
  readonly #saved: SavedFits;
  readonly #watching: Watching;
  /** The latest state whose model is fitted to all its labels. */
  #fitted: State | undefined;
  /** The same with the labels of a later revision. */
  #ahead: { readonly of: State; readonly revision: number; readonly state: Promise<State> } | undefined;
  #refitting: Promise<State> | undefined;

  constructor(workspace: Workspace, method: Method, saved: SavedFits, watching: Watching) {
    [this.#workspace, this.#method, this.#saved, this.#watching] = [workspace, method, saved, watching];
  }

  /** With every label saved so far. If the model is behind them, a refit is started and not waited for. */
  async current(): Promise<State> {
    const fitted = this.#fitted ?? (await this.#advance());
    const revision = this.#workspace.examples.revision;
    if (fitted.update.revision === revision) return fitted;
    if (this.#workspace.examples.changedSince(fitted.update.revision).length > MOST_UNFITTED) return this.fitted();
    const ahead = await this.#withLatestLabels(fitted);
    // A refit that fails is started again by the next call, and `fitted` throws its error.
    this.#advance().catch(() => {});
    return ahead;
  }

  async fitted(): Promise<State> {
    const revision = this.#workspace.examples.revision;
    // A refit that was already under way may end short of this revision.
    while (!this.#fitted || this.#fitted.update.revision < revision) await this.#advance();
    return this.#fitted;
  }

  /** Resolves once nothing is under way. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#ahead?.state, this.#refitting]);
  }

  /** Loads the saved state, or fits a later one, or joins the call that is doing so. */
  #advance(): Promise<State> {
    this.#refitting ??= this.#next()
      .then((state) => (this.#fitted = state))
      .finally(() => {
        this.#refitting = undefined;
      });
    return this.#refitting;
  }

  async #next(): Promise<State> {
    const [fitted, { signal }] = [this.#fitted, this.#watching];
    signal?.throwIfAborted();
    if (fitted && this.#isNear(fitted)) {
      const ahead = await this.#withLatestLabels(fitted);
      if (keepsShape(ahead, this.#method)) {
        const state = await refit(ahead, this.#method, signal);
        this.#saved.saveUpdate(state);
        return state;
      }
    }
    // Another process may have taken a snapshot already.
    const loaded = await this.#saved.load();
    return loaded && loaded.snapshot.revision > (fitted?.snapshot.revision ?? -1) ? loaded : this.#learnAll();
  }

  async #learnAll(): Promise<State> {
    // The revision is noted first, so a label that is saved meanwhile is at worst read twice.
    const revision = this.#workspace.examples.revision;
    const reading = mapInSteps(this.#workspace.examples.all(), (example) => this.#onScale(example));
    const learned = await inSlices(reading, this.#watching.signal);
    const state = await takeSnapshot(learned, revision, this.#method, this.#watching);
    if (learned.length > 0) this.#saved.saveSnapshot(state.snapshot);
    return state;
  }

  /** Callers at one revision share one reading of the new cards. */
  #withLatestLabels(fitted: State): Promise<State> {
    const [workspace, revision] = [this.#workspace, this.#workspace.examples.revision];
    if (this.#ahead?.of === fitted && this.#ahead.revision === revision) return this.#ahead.state;
    const ids = workspace.examples.changedSince(fitted.update.revision);
    const saved = ids.flatMap((id) => workspace.examples.get(id) ?? []).map((example) => this.#onScale(example));
    const state = withChanges(fitted, { revision, ids, saved }, this.#method).catch((error) => {
      this.#ahead = undefined;
      throw error;
    });
    this.#ahead = { of: fitted, revision, state };
    return state;
  }

  /** After a batch is taken back all is learned anew, so that nothing of it stays in the weights. */
  #isNear({ snapshot }: State): boolean {
    if (snapshot.revision < forgottenAt(this.#workspace)) return false;
    return fitsUpdate(this.#workspace.examples.changedSince(snapshot.revision).length, snapshot);
  }

  #onScale(example: StoredExample): StoredPair {
    return storedPairOf(example, this.#method.scale, this.#workspace);
  }
}
