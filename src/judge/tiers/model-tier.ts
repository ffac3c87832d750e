import type { Analysis } from "../analyse.ts";
import { modelDecision } from "../explain/decision.ts";
import type { Cascade } from "./cascade/cascade.ts";
import type { FastAnswer } from "./fast/scorer.ts";
import type { Opinion } from "./model/opinion.ts";
import type { Tier, TierAnswer } from "./tier.ts";

/** Asks a model about the pairs on which the fast tier is unsure. Until the cascade has opinions to learn from, that is every pair. */
export function modelTier(cascade: Cascade): Tier {
  return async (analysis, before, { escalate, trail = [] }) => {
    if (!before?.fast || !cascade.escalates(before.fast, analysis.duplicates, escalate)) return undefined;
    return fusedAnswer(analysis, before.fast, await cascade.assessor.opinionOn(analysis, trail), cascade);
  };
}

/** The model's opinion, weighed together with the fast tier's. */
export function fusedAnswer(analysis: Analysis, fast: FastAnswer, opinion: Opinion, cascade: Cascade): TierAnswer {
  const fused = cascade.decide(fast, opinion, analysis.duplicates);
  return { ...modelDecision(analysis, fast, opinion, fused, cascade.scale), fast, opinion };
}
