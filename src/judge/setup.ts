import { hash } from "node:crypto";
import { resolve } from "node:path";
import { z } from "zod";
import type { AnswerStore } from "../calls/cache.ts";
import { Ledger } from "../calls/ledger.ts";
import type { Embedder } from "../models/embedder.ts";
import { providerOf } from "../models/hosted/providers.ts";
import { DEFAULT_EMBEDDINGS, fullEmbeddingsName, openEmbedder } from "../models/open-embedder.ts";
import { embedderAccess } from "../options/services.ts";
import type { Scale } from "../pairs/scale.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { type Options, parseEnforced } from "./options.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "./parse/constraints/constraint.ts";
import { readVocabulary } from "./parse/vocabulary/files.ts";
import { Vocabulary } from "./parse/vocabulary/vocabulary.ts";
import { Cascade, NOTHING_LEARNED } from "./tiers/cascade/cascade.ts";
import { storedVotes } from "./tiers/cascade/stored.ts";
import { type Starting, startingFor } from "./tiers/fast/starting.ts";
import type { Assessor } from "./tiers/model/opinion.ts";
import { type TrainedInWorkspace, Trainer } from "./training/trainer.ts";

/** What the workers of one run have in common. A run in one process has its own. */
export interface Shared {
  readonly ledger: Ledger;
  readonly answers: AnswerStore;
  /** By the path that the user gave: a worker's copy of a recording, and the real path of the original. */
  readonly recordings?: Readonly<Record<string, { readonly copy: string; readonly realPath: string }>> | undefined;
}

/** The options, settled against what the workspace remembers. */
export interface Setup extends Shared {
  readonly workspace: Workspace;
  readonly embeddings: string;
  readonly embedder: Embedder;
  readonly vocabulary: Vocabulary;
  readonly vocabularyFiles: readonly string[];
  readonly starting: Starting;
  readonly enforce: readonly ConstraintKind[];
  readonly repair: boolean;
  readonly onProgress: Options["onProgress"];
  /** Sentences for the summary on how this differs from what the workspace last learned with. */
  readonly notes: readonly string[];
}

const learnedWithSchema = z.object({
  embeddings: z.string(),
  embedderId: z.string(),
  vocabularyFiles: z.array(z.string()),
  enforce: z.array(z.enum(CONSTRAINT_KINDS)),
});

export function learnedWith(workspace: Workspace): z.infer<typeof learnedWithSchema> | undefined {
  return learnedWithSchema.optional().parse(workspace.setting("learnedWith"));
}

let shipped: Vocabulary | undefined;

/** A process that judges more than once reads it once. */
export function shippedVocabulary(): Vocabulary {
  shipped ??= new Vocabulary(readVocabulary());
  return shipped;
}

/** Everything that can fail for want of an embedder or a file fails here, before anything is changed. */
export async function settle(
  workspace: Workspace,
  options: Options,
  shared: Shared = { ledger: new Ledger(options.budget), answers: workspace },
): Promise<Setup> {
  const { repair = true } = options;
  const { ledger } = shared;
  const onProgress: Setup["onProgress"] = (progress) =>
    options.onProgress?.({ ...progress, costUsd: ledger.spending.costUsd || undefined });
  const before = learnedWith(workspace);
  const enforce = parseEnforced(options.enforce ?? before?.enforce ?? []);
  const vocabularyFiles = (options.vocabulary ?? []).map((path) => resolve(path));
  const vocabulary =
    vocabularyFiles.length > 0 ? new Vocabulary(readVocabulary(options.vocabulary)) : shippedVocabulary();
  const embeddings = fullEmbeddingsName(options.embeddings ?? before?.embeddings ?? DEFAULT_EMBEDDINGS);
  const wouldCall = options.dryRun && providerOf(embeddings) !== undefined;
  const embedder = await openEmbedder(wouldCall ? DEFAULT_EMBEDDINGS : embeddings, workspace, {
    ...embedderAccess(embeddings, options, ledger),
    onProgress: options.onProgress,
  });

  const notes: string[] = [];
  if (wouldCall) {
    notes.push(`A dry run calls nothing, so it used words in place of ${embeddings}, whose cost it leaves out.`);
  } else if (before && before.embedderId !== embedder.id) {
    notes.push(
      `The workspace had learned with the embedder ${before.embedderId}; the judge is refitted for ${embedder.id}.`,
    );
  }
  if (before?.vocabularyFiles.length && vocabularyFiles.length === 0) {
    notes.push(
      `The workspace had learned with --vocabulary ${before.vocabularyFiles.join(", ")}; the judge is refitted without it.`,
    );
  }
  const starting = startingFor(embedder.id);
  return {
    ...shared,
    workspace,
    embeddings,
    embedder,
    vocabulary,
    vocabularyFiles,
    starting,
    enforce,
    repair,
    onProgress,
    notes,
  };
}

export function remember({ workspace, embeddings, embedder, vocabularyFiles, enforce }: Setup): void {
  workspace.saveSetting("learnedWith", { embeddings, embedderId: embedder.id, vocabularyFiles, enforce });
}

export type LoadedJudge = TrainedInWorkspace;

export function loadJudge(setup: Setup, scale: Scale, _?: unknown): Promise<LoadedJudge> {
  return new Trainer(setup.workspace, { ...setup, scale }).fitted();
}

/** The judge with a model behind it, fused by the opinions that the workspace holds. */
export function withAssessor(
  judge: LoadedJudge,
  assessor: Assessor,
  setup: Setup,
  fusion = true,
): LoadedJudge & { cascade: Cascade } {
  const { memory, scale } = judge;
  const cascade = new Cascade(memory, {
    assessor,
    scale,
    starting: setup.starting,
    learnedFrom(name) {
      if (!fusion) return NOTHING_LEARNED;
      const votes = storedVotes(setup.workspace, name, memory.examples, scale);
      const cast = hash("sha256", JSON.stringify(memory.examples.map(({ pair }) => votes.get(pair))));
      return {
        votes,
        cached: new Trainer(setup.workspace, { ...setup, scale }).fitCache(`${judge.identity} ${cast}`, name),
      };
    },
  });
  return { ...judge, cascade };
}
