import type { FeatureNames, Features } from "../../../learning/features.ts";
import { chancesAt } from "../../../learning/regression.ts";
import { atOnce, inSlices, type Steps } from "../../../learning/steps.ts";
import type { Example } from "../../memory/example.ts";
import type { Recalled } from "../../memory/memory.ts";
import { type ConstraintKind, isBroken } from "../../parse/constraints/constraint.ts";
import type { Reading } from "../../parse/reader.ts";
import { featuresOf } from "./features.ts";
import { type FastModel, weightOf } from "./fit.ts";
import { votesOf } from "./votes.ts";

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

/** The model that owes nothing to these examples. It takes steps only if it has yet to be fitted. */
export type FastModels = (without: readonly Example[]) => Steps<FastModel>;

/** How much of its score a query keeps whose language the stemmers and the vocabulary do not cover. */
const FOREIGN_TRUST = 0.5;

/** Chosen on pointrec. At 0 the likeliest grade is given, and at 1 every grade counts as equally common. */
const EVENING = 0.75;

/**
 * The likeliest grade. On a graded scale, one in the middle is seldom the likeliest even where it is the nearest to the
 * truth, so there each grade gives back most of what it gains by being common.
 */
function choiceAmong(chances: readonly number[], shares: readonly number[], grades: number): number {
  const isGraded = grades > 3 && chances.length > 2;
  const merits = chances.map((chance, at) => (isGraded ? chance / (shares[at] ?? 1) ** EVENING : chance));
  return merits.indexOf(Math.max(...merits));
}

export class FastScorer {
  readonly #models: FastModels;
  readonly #names: FeatureNames;
  readonly #grades: number;
  readonly #enforce: readonly ConstraintKind[];

  /** The kinds of constraint in `enforce` are vetoes, whatever the labels say. */
  constructor(models: FastModels, names: FeatureNames, grades: number, enforce: readonly ConstraintKind[]) {
    [this.#models, this.#names, this.#grades, this.#enforce] = [models, names, grades, enforce];
  }

  get model(): FastModel {
    return atOnce(this.#models([]));
  }

  /** Fits the weights for a pair with these duplicates in short slices, so that `answer` does not block. */
  async prepare(duplicates: readonly Example[]): Promise<void> {
    await inSlices(this.#models(duplicates));
  }

  /** Answers with a model that was fitted without the pair's `duplicates` in the memory. */
  answer(reading: Reading, recalled: readonly Recalled[], duplicates: readonly Example[]): FastAnswer {
    const model = atOnce(this.#models(duplicates));
    const isKnownQuery = recalled.some(({ sameQuery }) => sameQuery);
    const regression = isKnownQuery ? model.knownQuery : model.newQuery;
    const features = new Map([...featuresOf(reading), ...votesOf(recalled, this.#grades)]);
    const pulls = Array.from(
      features,
      ([name, value]) => [name, value * weightOf(name, regression.weights, this.#names)] as const,
    );
    const score = pulls.reduce((sum, [, pull]) => sum + pull, 0);

    const breaks = reading.checks.filter(isBroken).map(({ constraint }) => constraint.kind);
    const enforced = breaks.some((kind) => this.#enforce.includes(kind));
    const vetoed = enforced || breaks.some((kind) => model.vetoes.includes(kind));
    const chances = vetoed ? [1] : chancesAt(reading.isForeign ? score * FOREIGN_TRUST : score, regression.grades);
    return {
      probabilities: new Map(regression.grades.map(({ grade }, at) => [grade, chances[at] ?? 0])),
      grade: regression.grades[choiceAmong(chances, model.shares, this.#grades)]?.grade ?? 0,
      vetoed,
      enforced,
      isKnownQuery,
      features,
      pulls,
    };
  }
}
