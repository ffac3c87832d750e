import type { Features } from "../../learning/regression.ts";
import type { Pair } from "../../pairs/pair.ts";
import { digestOfList } from "../../text/hash.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import type { Reading, Term } from "../parse/reader.ts";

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

const digests = new WeakMap<readonly LabelledPair[], string>();

export function digestOfMemory(learned: readonly LabelledPair[]): string {
  const digest = digests.get(learned) ?? digestOfList(learned, ({ pair, grade }) => [pair, grade]);
  digests.set(learned, digest);
  return digest;
}
