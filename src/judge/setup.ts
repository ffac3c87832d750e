import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { z } from "zod";
import type { Embedder } from "../models/embedder.ts";
import type { Workspace } from "../store/workspace.ts";
import { assembleJudge, type Judge } from "./assemble.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "./constraints/constraint.ts";
import { DEFAULT_EMBEDDINGS, fullEmbeddingsName, openEmbedder } from "./embeddings.ts";
import { FIT_VERSION, fastModelCodec } from "./fast/fit.ts";
import { type Starting, startingFor } from "./fast/starting.ts";
import { storedPairs } from "./memory/stored.ts";
import { type Options, parseEnforced } from "./options.ts";
import type { Scale } from "./scale.ts";
import { readVocabulary } from "./vocabulary/files.ts";
import { Vocabulary } from "./vocabulary/vocabulary.ts";

/** The options, settled against what the workspace remembers. */
export interface Setup {
  readonly workspace: Workspace;
  readonly embeddings: string;
  readonly embedder: Embedder;
  readonly vocabulary: Vocabulary;
  readonly vocabularyFiles: readonly string[];
  readonly starting: Starting;
  readonly enforce: readonly ConstraintKind[];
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

/** Everything that can fail for want of a model or a file fails here, before anything is changed. */
export async function settle(workspace: Workspace, options: Options): Promise<Setup> {
  const { onProgress } = options;
  const before = learnedWithSchema.optional().parse(workspace.setting("learnedWith"));
  const enforce = parseEnforced(options.enforce ?? before?.enforce ?? []);
  const vocabularyFiles = (options.vocabulary ?? []).map((path) => resolve(path));
  const vocabulary = new Vocabulary(readVocabulary(options.vocabulary));
  const embeddings = fullEmbeddingsName(options.embeddings ?? before?.embeddings ?? DEFAULT_EMBEDDINGS);
  const embedder = await openEmbedder(embeddings, workspace, onProgress);

  const notes: string[] = [];
  if (before && before.embedderId !== embedder.id) {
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
  return { workspace, embeddings, embedder, vocabulary, vocabularyFiles, starting, enforce, onProgress, notes };
}

export function remember({ workspace, embeddings, embedder, vocabularyFiles, enforce }: Setup): void {
  workspace.saveSetting("learnedWith", { embeddings, embedderId: embedder.id, vocabularyFiles, enforce });
}

/** The workspace's judge. A saved fit is used only while all that it was made from is the same. */
export function loadJudge(setup: Setup, scale: Scale): Promise<Judge> {
  const { workspace, embedder, vocabulary, starting } = setup;
  const learned = storedPairs(workspace, scale);
  const hash = createHash("sha256").update(JSON.stringify([FIT_VERSION, starting, vocabulary.hash, scale.length]));
  for (const { pair, grade } of learned) hash.update(JSON.stringify([pair, grade]));
  const fingerprint = hash.digest("hex");
  return assembleJudge({
    ...setup,
    learned,
    scale,
    cached(part, fit) {
      const name = `${embedder.id}, ${part}`;
      const saved = fastModelCodec.safeParse(workspace.fit(name, fingerprint));
      if (saved.success) return saved.data;
      const model = fit();
      workspace.saveFit(name, fingerprint, fastModelCodec.encode(model));
      return model;
    },
  });
}
