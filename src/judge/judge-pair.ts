import type { Pair } from "../pairs/pair.ts";
import type { JudgedVerdict } from "../pairs/verdict.ts";
import { type Analysis, analyse } from "./analyse.ts";
import { verdictOf } from "./explain/verdict.ts";
import type { Pipeline } from "./pipeline.ts";
import type { Tier, TierAnswer, TierRequest } from "./tiers/tier.ts";
import { type Traits, traitsOf, type Working } from "./traits.ts";

export interface Judged {
  readonly verdict: JudgedVerdict;
  /** Whether the memory holds this pair or a duplicate of it. */
  readonly wasLearned: boolean;
  readonly traits: Traits & Working;
}

/** Throws a CallError, a Stop or a Deferred where an outside service was needed and gave no answer. */
export async function judgePair(
  pair: Pair,
  pipeline: Pick<Pipeline, "scale" | "reader" | "memory" | "tiers">,
  request: TierRequest = {},
): Promise<Judged> {
  const analysis = await analyse(pair, pipeline);
  const answer = await askTiers(analysis, pipeline.tiers, request);
  return {
    verdict: verdictOf(analysis.reading, answer, pipeline.scale),
    wasLearned: analysis.duplicates.length > 0,
    traits: traitsOf(analysis, answer, pipeline.scale),
  };
}

/** Each tier in turn may replace the answer of those before it, until one of them has the last word. */
export async function askTiers(analysis: Analysis, tiers: readonly Tier[], request: TierRequest): Promise<TierAnswer> {
  let answer: TierAnswer | undefined;
  for (const tier of tiers) {
    answer = (await tier(analysis, answer, request)) ?? answer;
    if (answer?.isFinal) break;
  }
  if (!answer) throw new RangeError("The fast tier answers every pair, and must be among the tiers.");
  return answer;
}
