import { isSamePair } from "../../pairs/identity.ts";
import type { Scale } from "../../pairs/scale.ts";
import { reusedDecision } from "../explain/decision.ts";
import type { Tier } from "./tier.ts";

/** Gives a pair that was learned its learned label. */
export function reuseTier(scale: Scale): Tier {
  return ({ reading: { pair }, duplicates }) => {
    const own = duplicates.find((example) => isSamePair(pair, example.pair));
    return own && { ...reusedDecision(own, scale), isFinal: true };
  };
}
