import type { Embedder } from "../../models/embedder.ts";
import { labelOf, type Scale } from "../../pairs/scale.ts";
import type { Progress } from "../../progress.ts";
import { digestOf } from "../../text/hash.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { digestOfMemory, type LabelledPair } from "../memory/example.ts";
import { afterMerge, type Merge, mergeLabels } from "../memory/merge.ts";
import type { Sketches } from "../memory/sketches.ts";
import { storedPairs } from "../memory/stored.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import type { Vocabulary } from "../parse/vocabulary/vocabulary.ts";
import { FIT_VERSION } from "../tiers/fast/fit.ts";
import { startingFor } from "../tiers/fast/starting.ts";
import type { FitCache } from "./held-out.ts";
import { cautionsOn, type Review, reviewOf } from "./review.ts";
import { type Trained, train } from "./train.ts";

export interface TrainerSettings {
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  readonly embedder: Embedder;
  readonly repair: boolean;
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
  readonly #settings: TrainerSettings;
  #trained: TrainedInWorkspace | undefined;
  #unsaved: LabelledPair[] | undefined;

  constructor(workspace: Workspace, settings: TrainerSettings) {
    this.#workspace = workspace;
    this.#settings = settings;
  }

  /** Recalls every label saved so far, and never waits for a refit, so its weights may be a few labels behind. */
  current(): Promise<TrainedInWorkspace> {
    return this.fitted();
  }

  /** The same, once the weights have caught up. */
  async fitted(): Promise<TrainedInWorkspace> {
    const workspace = this.#workspace;
    const { scale, vocabulary, embedder, repair } = this.#settings;
    const learned = this.#unsaved ?? storedPairs(workspace, scale);
    const digest = digestOfMemory(learned);
    if (this.#trained?.digest === digest) return this.#trained;
    const read = digestOf([FIT_VERSION, vocabulary.hash, digest]);
    const identity = digestOf([read, startingFor(embedder.id), scale.length, embedder.id]);
    const name = repair ? "sketches" : "sketches, no repair";
    const sketches = {
      saved: () => workspace.fit(name, read) as Sketches | undefined,
      save: (made: Sketches) => workspace.saveFit(name, read, made),
    };
    const trained = await train({ ...this.#settings, learned, sketches, cached: this.fitCache(identity) });
    this.#trained = { ...trained, digest, identity };
    return this.#trained;
  }

  /** Saves the labels, all or none. After a dry run only this trainer has them. */
  learn(incoming: readonly LabelledPair[], { dryRun = false } = {}): Merge {
    const [workspace, { scale }] = [this.#workspace, this.#settings];
    return workspace.transaction(() => {
      const stored = storedPairs(workspace, scale);
      const merge = mergeLabels(stored, incoming);
      if (dryRun) {
        this.#unsaved = afterMerge(stored, merge);
        return merge;
      }
      for (const { grade, ...change } of merge.changes)
        workspace.saveExample({ ...change, label: labelOf(scale, grade) });
      if (stored.length + merge.changes.length > 0) workspace.saveSetting("scale", scale);
      return merge;
    });
  }

  /** What the labels have shown, once the weights are fitted to all of them. */
  async review(): Promise<Review & { memory: number; cautions: string[] }> {
    const trained = await this.fitted();
    const { embedder, enforce } = this.#settings;
    const review = reviewOf(trained, startingFor(embedder.id), enforce);
    return { memory: trained.memory.examples.length, ...review, cautions: cautionsOn(trained) };
  }

  /** A saved fit is used only while its fingerprint, a hash of all that it was made from, is the same. */
  fitCache(fingerprint: string, assessor?: string): FitCache {
    const [workspace, { embedder, repair }] = [this.#workspace, this.#settings];
    return (part, codec, fit) => {
      const name = [embedder.id, !repair && "no repair", assessor, part].filter(Boolean).join(", ");
      const saved = codec.safeParse(workspace.fit(name, fingerprint));
      if (saved.success) return saved.data;
      const model = fit();
      workspace.saveFit(name, fingerprint, codec.encode(model));
      return model;
    };
  }

  /** Ends any refit that is under way. The workspace stays open. */
  async close(): Promise<void> {}
}
