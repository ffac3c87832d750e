import type { LabelledPair } from "../judge/memory/example.ts";
import type { Setup } from "../judge/setup.ts";
import { storedVotes } from "../judge/tiers/cascade/stored.ts";
import type { Assessor } from "../judge/tiers/model/opinion.ts";
import { DEFAULT_MAX_TOKENS, nameOfModel, paceOf, stagesOf } from "../options/services.ts";
import { type Scale, showScale } from "../pairs/scale.ts";
import { digestOf } from "../text/hash.ts";
import { VERSION } from "../version.ts";
import type { Plan } from "../workspace/plan.ts";
import type { JudgeOptions } from "./options.ts";

export interface Planning {
  readonly file: string;
  readonly data: string | undefined;
  readonly options: JudgeOptions;
  readonly setup: Setup;
  readonly scale: Scale;
  /** The workspace's memory. */
  readonly learned: () => readonly LabelledPair[];
  readonly memory: string;
  readonly assessor: Assessor | undefined;
}

export function planOf({ file, data, options, setup, scale, memory, learned, assessor }: Planning): Plan {
  const { workspace, embeddings, enforce, repair, vocabulary, vocabularyFiles } = setup;
  const { folds = null, sample = null, seed = 1, reuseLabels = false, budget = null, prices = {} } = options;
  const votes =
    assessor && options.fusion !== false ? storedVotes(workspace, assessor.name, learned(), scale) : undefined;
  const { concurrency, timeoutMs } = paceOf(options);
  return {
    command: "judge",
    file,
    config: {
      version: VERSION,
      ...{ scale: showScale(scale), embeddings, enforce, repair, vocabulary: vocabularyFiles },
      ...{ folds, sample, seed: sample && seed, reuseLabels, model: assessor?.name ?? null },
      ...(assessor && { escalate: options.escalate ?? "auto", fusion: options.fusion ?? true }),
      ...(assessor?.instructions && { instructions: assessor.instructions.name, ...askingOf(options) }),
    },
    limits: assessor ? { concurrency, timeout: timeoutMs / 1000, budget, prices } : {},
    hashes: {
      data,
      memory,
      vocabulary: vocabulary.hash.slice(0, 12),
      instructions: assessor?.instructions?.hash,
      assessor: assessor?.setup || undefined,
      recording: assessor?.recording,
      opinions: votes && digestOf([...votes.values()]),
    },
  };
}

/** The same for two runs that must give the same verdicts. */
export function fingerprintOf({ command, config, hashes }: Plan): string {
  return digestOf([command, config, hashes]);
}

function askingOf(options: JudgeOptions): Plan["config"] {
  const { examples, pruning, reflect } = stagesOf(options);
  const { maxTokens = DEFAULT_MAX_TOKENS } = options;
  const { baseUrl = null, fallback = [], search = null, searchUrl = null, expertModel } = options;
  const expert = expertModel ? nameOfModel(expertModel) : null;
  return {
    baseUrl,
    fallback: fallback.map(nameOfModel),
    examples,
    pruning,
    reflect,
    maxTokens,
    search,
    searchUrl,
    expertModel: expert,
  };
}
