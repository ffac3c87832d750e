import { type Features, predict } from "../../../learning/regression.ts";
import type { Example } from "../../memory/example.ts";
import type { Memory, Recalled } from "../../memory/memory.ts";
import { type ConstraintKind, isBroken } from "../../parse/constraints/constraint.ts";
import type { Reading } from "../../parse/reader.ts";
import { type FitCache, HeldOut } from "../../training/held-out.ts";
import { featuresOf } from "./features.ts";
import { type FastModel, fastModelCodec, fitFastModel, withVotes } from "./fit.ts";
import type { Starting } from "./starting.ts";

export interface FastAnswer {
  /** By grade, for the grades that the model can give. */
  readonly probabilities: ReadonlyMap<number, number>;
  readonly grade: number;
  /** Whether a broken constraint ruled the card out, and whether the user had asked for that. */
  readonly vetoed: boolean;
  readonly enforced: boolean;
  /** Whether the memory has other labels for the query. */
  readonly isKnownQuery: boolean;
  readonly features: Features;
  /** What each feature added to the score. */
  readonly pulls: readonly (readonly [feature: string, pull: number])[];
}

export interface FastTierOptions {
  readonly grades: number;
  readonly starting: Starting;
  /** Vetoes, whatever the labels say. */
  readonly enforce: readonly ConstraintKind[];
  readonly cached: FitCache;
}

export class FastTier {
  readonly #options: FastTierOptions;
  readonly #fits: HeldOut<FastModel>;

  constructor(memory: Memory, options: FastTierOptions) {
    const { grades, starting, cached } = options;
    this.#options = options;
    this.#fits = new HeldOut(memory, fastModelCodec, cached, (rest) => fitFastModel(rest, grades, starting));
  }

  get model(): FastModel {
    return this.#fits.without([]);
  }

  /** Answers with a model that was fitted without the pair's `duplicates` in the memory. */
  answer(reading: Reading, recalled: readonly Recalled[], duplicates: readonly Example[]): FastAnswer {
    const model = this.#fits.without(duplicates);
    const isKnownQuery = recalled.some(({ sameQuery }) => sameQuery);
    const regression = isKnownQuery ? model.knownQuery : model.newQuery;
    const features = withVotes(featuresOf(reading), recalled, this.#options.grades);

    const breaks = reading.checks.filter(isBroken).map(({ constraint }) => constraint.kind);
    const enforced = breaks.some((kind) => this.#options.enforce.includes(kind));
    const vetoed = enforced || breaks.some((kind) => model.vetoes.includes(kind));
    const chances = vetoed ? [1] : predict(regression, features);
    return {
      probabilities: new Map(regression.grades.map(({ grade }, at) => [grade, chances[at] ?? 0])),
      grade: regression.grades[chances.indexOf(Math.max(...chances))]?.grade ?? 0,
      vetoed,
      enforced,
      isKnownQuery,
      features,
      pulls: Array.from(features, ([name, value]) => [name, value * (regression.weights.get(name) ?? 0)]),
    };
  }
}
