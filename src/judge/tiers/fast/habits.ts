// A habit is a pattern in a team's labels that says nothing of how well a card suits its query.
import type { FeatureNames } from "../../../learning/features.ts";
import type { PackedRegression } from "../../../learning/regression.ts";

/** Features of the query alone or of the card alone, and the votes of other queries, which carry their labels' habits. */
const HABIT =
  /^(shape\.|turnout\.|cue\.(word|kind|asked|rubric|title|thing):|vote\.(query|organisation|likeQuery\w*)$)/;
const OF_CONSTRAINT = /^shape\.(asks|keeps):/;
/** So firm that the weight stays where it starts. */
const FIXED = 1e4;

/**
 * The firmness of a fit that takes up no habits. Whether the query has a constraint is still fitted, or its effect would
 * leak into the other weights, and is dropped afterwards.
 */
export function firmnessWithoutHabits(usual: (feature: string) => number): (feature: string) => number {
  return (feature) => (HABIT.test(feature) && !OF_CONSTRAINT.test(feature) ? FIXED : usual(feature));
}

export function isHabit(feature: string): boolean {
  return HABIT.test(feature);
}

/** To keep a constraint may still count for a card. */
export function dropHabits({ weights }: PackedRegression, names: FeatureNames): void {
  for (const [id, name] of names.all.entries()) {
    if (id < weights.length && HABIT.test(name))
      weights[id] = name.startsWith("shape.keeps:") ? Math.max(0, weights[id] ?? 0) : 0;
  }
}
