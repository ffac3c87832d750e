import type { Features } from "../../learning/regression.ts";
import { type ConstraintKind, isBroken } from "../constraints/constraint.ts";
import { featuresOf } from "../fast/features.ts";
import type { Pair } from "../pair.ts";
import type { Reading, Term } from "../reader.ts";

export interface LabelledPair {
  readonly pair: Pair;
  readonly grade: number;
  /** The file and line that it was learned from. */
  readonly source: string;
}

/** What recall needs of a reading. The lines of thousands of cards would fill memory. */
export interface Outline extends Pick<Reading, "pair" | "family" | "typedFamily" | "title" | "rubric" | "vectors"> {
  readonly terms: readonly Pick<Term, "word" | "rarity">[];
}

/** A labelled pair, as the memory holds it. */
export interface Example extends LabelledPair, Outline {
  /** Those that need no memory. */
  readonly features: Features;
  readonly breaks: readonly ConstraintKind[];
}

export function exampleOf({ pair, grade, source }: LabelledPair, reading: Reading): Example {
  const { family, typedFamily, title, rubric, vectors } = reading;
  const terms = reading.terms.map(({ word, rarity }) => ({ word, rarity }));
  const breaks = reading.checks.filter(isBroken).map(({ constraint }) => constraint.kind);
  return {
    pair,
    grade,
    source,
    family,
    typedFamily,
    title,
    rubric,
    vectors,
    terms,
    breaks,
    features: featuresOf(reading),
  };
}
