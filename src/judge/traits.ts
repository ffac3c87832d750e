import { type Label, labelOf, type Scale } from "../pairs/scale.ts";
import { hashOf } from "../text/hash.ts";
import type { Analysis } from "./analyse.ts";
import type { TierAnswer } from "./tiers/tier.ts";

/** What mistakes can be sliced by. */
export interface Traits {
  readonly title: string;
  readonly rubric: string;
  /** What the query wants, then any constraints and "repaired". */
  readonly queryKinds: readonly string[];
}

/** How a verdict came about. */
export interface Working {
  /** The hash of each line that pruning kept. */
  readonly kept: readonly number[];
  /** What the fast tier would have said, where a model was asked. */
  readonly fast?: { readonly label: Label; readonly confidence: number };
}

export const OTHER_LANGUAGE = "other language";

export function traitsOf({ reading, pruned }: Analysis, { fast, opinion }: TierAnswer, scale: Scale): Traits & Working {
  const { title, rubric, query, checks, wasRepaired, isForeign } = reading;
  const wants = query.kinds.length > 0 ? "kind of venue" : query.sellers.length > 0 ? "item or service" : "other";
  const constraints = new Set(checks.map(({ constraint }) => `with ${constraint.kind}`));
  return {
    title: title.slice(0, 120),
    rubric,
    queryKinds: [wants, ...constraints, ...(wasRepaired ? ["repaired"] : []), ...(isForeign ? [OTHER_LANGUAGE] : [])],
    kept: pruned.map(({ text }) => hashOf(text)),
    ...(fast &&
      opinion && { fast: { label: labelOf(scale, fast.grade), confidence: fast.probabilities.get(fast.grade) ?? 0 } }),
  };
}
