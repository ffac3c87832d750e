import { gradeOf, type Scale } from "../../../pairs/scale.ts";
import { memoise } from "../../../text/memoise.ts";
import type { Prediction } from "../../explain/decision.ts";
import type { Example } from "../../memory/example.ts";
import type { Memory } from "../../memory/memory.ts";
import { type FitCache, HeldOut, NO_CACHE } from "../../training/held-out.ts";
import type { FastAnswer } from "../fast/scorer.ts";
import type { Starting } from "../fast/starting.ts";
import { spread } from "../model/chances.ts";
import type { Assessor, Opinion } from "../model/opinion.ts";
import { type CascadeModel, cascadeSchema, fitCascade, type Ratings, type Regime } from "./fit.ts";
import { fuse, likeliest } from "./fusion.ts";

export interface CascadeParts {
  readonly assessor: Assessor;
  readonly scale: Scale;
  readonly starting: Starting;
  /** The ratings of the assessor with this name, and a cache for what is fitted from them. */
  readonly learnedFrom: (name: string) => { ratings: Ratings; cached: FitCache };
}

export const NOTHING_LEARNED: ReturnType<CascadeParts["learnedFrom"]> = { ratings: new Map(), cached: NO_CACHE };

/** Which pairs a model sees, and what its opinion is worth. Like the fast tier, it never judges by a pair's own label. */
export class Cascade {
  readonly assessor: Assessor;
  readonly scale: Scale;
  readonly #fitsOf: (name: string) => HeldOut<CascadeModel>;

  constructor(memory: Memory, { assessor, scale, starting, learnedFrom }: CascadeParts) {
    this.assessor = assessor;
    this.scale = scale;
    this.#fitsOf = memoise((name) => {
      const { ratings, cached } = learnedFrom(name);
      return new HeldOut(memory, cascadeSchema, cached, (rest) => fitCascade(rest, ratings, scale, starting));
    }, 100);
  }

  /** Null until enough of the model's opinions are learned. */
  get model(): CascadeModel {
    return this.#fitsOf(this.assessor.name).without([]);
  }

  /** `chosen` is the user's word on this pair; without one, the learned threshold decides. */
  escalates(answer: FastAnswer, duplicates: readonly Example[], chosen: boolean | undefined): boolean {
    if (chosen === false || answer.enforced) return false;
    const regime = this.#regimeFor(this.assessor.name, answer, duplicates);
    if (!regime) return true;
    return !answer.vetoed && (chosen ?? likeliest(answer.probabilities).confidence <= regime.threshold);
  }

  decide(answer: FastAnswer, opinion: Opinion, duplicates: readonly Example[]): Prediction {
    const { scale } = this;
    const regime = this.#regimeFor(opinion.assessor, answer, duplicates);
    if (regime) {
      const probabilities = fuse(
        regime.fusion,
        { fast: answer.probabilities, features: answer.features, rating: opinion },
        scale,
      );
      return { grade: likeliest(probabilities).grade, probabilities };
    }
    const grade = gradeOf(scale, opinion.label) ?? 0;
    const chances = opinion.stated ?? spread(grade, opinion.tokens?.[opinion.label] ?? 1, scale);
    return { grade, probabilities: new Map(scale.map(({ label }, at) => [at, chances[label] ?? 0])) };
  }

  #regimeFor(name: string, { isKnownQuery }: FastAnswer, duplicates: readonly Example[]): Regime | undefined {
    return this.#fitsOf(name).without(duplicates)?.[isKnownQuery ? "knownQuery" : "newQuery"];
  }
}
