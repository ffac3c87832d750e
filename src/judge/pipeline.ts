import type { Setup } from "./setup.ts";
import type { Cascade } from "./tiers/cascade/cascade.ts";
import { expertTier } from "./tiers/expert-tier.ts";
import { fastTier } from "./tiers/fast-tier.ts";
import { modelTier } from "./tiers/model-tier.ts";
import { reuseTier } from "./tiers/reuse-tier.ts";
import type { Tier } from "./tiers/tier.ts";
import type { Trained } from "./training/train.ts";
import type { TrainedInWorkspace } from "./training/trainer.ts";

/** All that `judgePair` draws on: what was learned, and the tiers that use it. */
export interface Pipeline extends TrainedInWorkspace {
  readonly tiers: readonly Tier[];
  readonly cascade: Cascade | undefined;
}

export function pipelineOf(
  trained: TrainedInWorkspace,
  { cascadeOf, config }: Pick<Setup, "cascadeOf" | "config">,
): Pipeline {
  const cascade = cascadeOf?.(trained);
  return { ...trained, cascade, tiers: tiersOf(trained, cascade, config.reuseLabels) };
}

/** The tiers, in the order in which they are asked. */
export function tiersOf(trained: Trained, cascade?: Cascade, reuseLabels = false): Tier[] {
  return [
    ...(reuseLabels ? [reuseTier(trained.scale)] : []),
    fastTier(trained),
    ...(cascade ? [modelTier(cascade), expertTier(cascade)] : []),
  ];
}

/** Two pipelines with the same identity, and the same options, give the same verdicts. */
export function identityOf({ identity, cascade }: Pipeline): string {
  return identity + (cascade?.assessor.instructions?.hash ?? "");
}
