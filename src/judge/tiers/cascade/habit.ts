// What a model usually says of such a pair. The fast tier has weighed the same features already, so only the part of
// an opinion that they do not foretell is news.

import type { Features } from "../../../learning/features.ts";
import { minimise } from "../../../learning/minimise.ts";
import { meanOf } from "../../../metrics/estimates.ts";

export type Habit = Readonly<Record<string, number>>;

const FIRMNESS = 10;

/** A ridge regression from the features to how far the model leaned towards relevance, in logits. */
export function fitHabit(cases: readonly { features: Features; lean: number }[]): Habit {
  // Cues are so many that they would learn the opinions by heart.
  const names = [...new Set(cases.flatMap(({ features }) => [...features.keys()]))].filter(
    (name) => !name.startsWith("cue."),
  );
  const means = names.map((name) => meanOf(cases.map(({ features }) => features.get(name) ?? 0)));
  const meanLean = meanOf(cases.map(({ lean }) => lean));
  const rows = cases.map(({ features, lean }) => ({
    values: Float64Array.from(names, (name, slot) => (features.get(name) ?? 0) - (means[slot] ?? 0)),
    target: lean - meanLean,
  }));

  const best = minimise((point, gradient) => {
    gradient.set(point.map((weight) => FIRMNESS * weight));
    let loss = point.reduce((sum, weight) => sum + (FIRMNESS * weight ** 2) / 2, 0);
    for (const { values, target } of rows) {
      let error = -target;
      for (let slot = 0; slot < values.length; slot++) error += (values[slot] ?? 0) * (point[slot] ?? 0);
      for (let slot = 0; slot < values.length; slot++)
        gradient[slot] = (gradient[slot] ?? 0) + error * (values[slot] ?? 0);
      loss += error ** 2 / 2;
    }
    return loss;
  }, new Float64Array(names.length));
  return Object.fromEntries(names.map((name, slot) => [name, best[slot] ?? 0]));
}

/** The lean that the habit foretells, but for a constant. */
export function foretoldBy(habit: Habit, features: Features): number {
  return Object.entries(habit).reduce((sum, [name, weight]) => sum + weight * (features.get(name) ?? 0), 0);
}
