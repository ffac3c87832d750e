import { hashOf } from "../../text/hash.ts";
import { memoise } from "../../text/memoise.ts";
import { type ConstraintKind, isBroken } from "../constraints/constraint.ts";
import type { Example } from "../memory/example.ts";
import { Memory, type Recalled } from "../memory/memory.ts";
import type { Reading } from "../reader.ts";
import { featuresOf } from "./features.ts";
import { type FastModel, fitFastModel, withVotes } from "./fit.ts";
import { predict } from "./regression.ts";
import type { Starting } from "./starting.ts";

export interface FastAnswer {
  /** By grade, for the grades that the model can give. */
  readonly probabilities: ReadonlyMap<number, number>;
  readonly grade: number;
  readonly vetoed: boolean;
  /** What each feature added to the score. */
  readonly pulls: readonly (readonly [feature: string, pull: number])[];
}

export interface FastTierOptions {
  readonly grades: number;
  readonly starting: Starting;
  /** Vetoes, whatever the labels say. */
  readonly enforce: readonly ConstraintKind[];
  /** Returns the model saved under this name, or fits and saves it. */
  readonly cached: (name: string, fit: () => FastModel) => FastModel;
}

const FOLDS = 5;

export class FastTier {
  readonly #memory: Memory;
  readonly #options: FastTierOptions;

  constructor(memory: Memory, options: FastTierOptions) {
    this.#memory = memory;
    this.#options = options;
  }

  get model(): FastModel {
    return this.#modelWithout("");
  }

  /** Answers with a model that was fitted without the pair's `duplicates` in the memory. */
  answer(reading: Reading, recalled: readonly Recalled[], duplicates: readonly Example[]): FastAnswer {
    const model = this.#modelWithout([...new Set(duplicates.map(foldOf))].sort().join(""));
    const regression = recalled.some(({ sameQuery }) => sameQuery) ? model.knownQuery : model.newQuery;
    const features = withVotes(featuresOf(reading), recalled, this.#options.grades);

    const vetoes = [...model.vetoes, ...this.#options.enforce];
    const vetoed = reading.checks.some((check) => isBroken(check) && vetoes.includes(check.constraint.kind));
    const chances = vetoed ? [1] : predict(regression, features);
    return {
      probabilities: new Map(regression.grades.map(({ grade }, at) => [grade, chances[at] ?? 0])),
      grade: regression.grades[chances.indexOf(Math.max(...chances))]?.grade ?? 0,
      vetoed,
      pulls: Array.from(features, ([name, value]) => [name, value * (regression.weights.get(name) ?? 0)]),
    };
  }

  readonly #modelWithout = memoise((folds: string): FastModel => {
    const { grades, starting, cached } = this.#options;
    if (folds === "") return cached("whole", () => fitFastModel(this.#memory, grades, starting));
    const rest = this.#memory.examples.filter((example) => !folds.includes(foldOf(example)));
    return cached(`without folds ${folds}`, () => fitFastModel(new Memory(rest), grades, starting));
  }, 2 ** FOLDS);
}

/** One digit. By query, so that a pair and its duplicates nearly always leave together. */
function foldOf({ family }: Example): string {
  return String(hashOf(family) % FOLDS);
}
