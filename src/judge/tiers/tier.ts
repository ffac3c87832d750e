import type { Analysis } from "../analyse.ts";
import type { Decision } from "../explain/decision.ts";
import type { FastAnswer } from "./fast/scorer.ts";
import type { Call } from "./model/call.ts";
import type { Opinion } from "./model/opinion.ts";

/**
 * One step of judging. It is given the answer of the tiers before it, and returns a better one, or undefined to let
 * that stand. To add a tier, write such a function and put it in the list in pipeline.ts. If its
 * verdicts are to be counted apart, add its name to TIER_NAMES.
 */
export type Tier = (
  analysis: Analysis,
  before: TierAnswer | undefined,
  request: TierRequest,
) => TierAnswer | undefined | Promise<TierAnswer | undefined>;

export interface TierAnswer extends Decision {
  /** No later tier is asked. */
  readonly isFinal?: boolean;
  /** What the fast tier and a model have said so far, for later tiers to build on. */
  readonly fast?: FastAnswer;
  readonly opinion?: Opinion;
}

export interface TierRequest {
  /** Whether the pair goes to the model. By default the cascade decides. */
  readonly escalate?: boolean | undefined;
  /** Is given each answered call, even if the pair then fails. */
  readonly trail?: Call[];
}
