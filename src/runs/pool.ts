// What a run hands to those who are to judge its pairs.

import type { Calling } from "../judge/calling.ts";
import type { Crew } from "../judge/judge-rows.ts";
import type { LoadedJudge, Setup } from "../judge/setup.ts";
import type { Scale } from "../pairs/scale.ts";
import type { Plan } from "../workspace/plan.ts";
import type { JudgeOptions } from "./options.ts";

export interface Hiring {
  readonly judge: LoadedJudge;
  readonly setup: Setup;
  readonly calling: Calling;
  readonly plan: Plan;
  readonly options: JudgeOptions;
  /** Roughly, where it can be told. */
  readonly pairs: number | undefined;
}

/** Undefined leaves the pairs to the run itself. */
export type Hire = (hiring: Hiring) => Promise<Crew | undefined>;

const PORTABLE = [
  ...(["embeddings", "embeddingsUrl", "vocabulary", "enforce", "repair", "reuseLabels", "fusion"] as const),
  ...(["model", "fallback", "expertModel", "baseUrl", "search", "searchUrl"] as const),
  ...(["instructions", "tuned", "pruning", "examples", "reflect", "maxTokens"] as const),
  ...(["concurrency", "rpm", "timeout", "budget", "prices"] as const),
];

/** Plain data, and all that a seat needs beside the workspace. */
export interface Brief {
  readonly options: Pick<JudgeOptions, (typeof PORTABLE)[number]>;
  readonly scale: Scale;
  /** Of the memory, the vocabulary, the embedder and the instructions. A seat that finds others would judge otherwise. */
  readonly identity: string;
}

/** It fits the judge if need be, so that no seat has to. */
export function briefOf({ judge, setup: { embeddings, enforce }, options }: Hiring): Brief {
  void [judge.fast.model, judge.cascade?.model];
  const portable = Object.fromEntries(PORTABLE.map((name) => [name, options[name]]));
  return { options: { ...portable, embeddings, enforce }, scale: judge.scale, identity: identityOf(judge) };
}

export function identityOf({ identity, cascade }: LoadedJudge): string {
  return [identity, cascade?.assessor.instructions?.hash].join("");
}
