import { FeatureNames } from "../../learning/features.ts";
import { atOnce } from "../../learning/steps.ts";
import { cosine } from "../../models/vector-index.ts";
import { isDuplicateCard, isSameCard } from "../../pairs/identity.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "../parse/constraints/constraint.ts";
import type { Example, Outline } from "./example.ts";
import { type Candidate, MOST, Segment } from "./segment.ts";

/** An example, and how it resembles the pair being judged. Likenesses run from 0 to 1. */
export interface Recalled {
  readonly example: Example;
  readonly sameQuery: boolean;
  readonly sameOrganisation: boolean;
  readonly queryLikeness: number;
  readonly rubricLikeness: number;
  readonly titleLikeness: number;
}

const MOST_BY_SAME_QUERY = 50;
const LEAST_TRUSTED_BREACHES = 5;

/** The learned examples. It never changes: one with a few more or fewer shares its segments, and so is cheap to make. */
export class Memory {
  readonly featureNames: FeatureNames;
  readonly size: number;
  readonly #segments: readonly Segment[];
  readonly #leftOut: ReadonlySet<Example>;
  #examples: readonly Example[] | undefined;
  #passedBreaches: ReadonlyMap<ConstraintKind, readonly Example[]> | undefined;

  static of(examples: readonly Example[], { isExact }: { isExact?: boolean } = {}): Memory {
    return new Memory([atOnce(Segment.of(examples, isExact))], examples[0]?.featureNames ?? new FeatureNames());
  }

  constructor(segments: readonly Segment[], featureNames: FeatureNames, leftOut: ReadonlySet<Example> = new Set()) {
    [this.#segments, this.featureNames, this.#leftOut] = [segments, featureNames, leftOut];
    this.size = segments.reduce((sum, { examples }) => sum + examples.length, 0) - leftOut.size;
  }

  with(segment: Segment): Memory {
    return new Memory([...this.#segments, segment], this.featureNames, this.#leftOut);
  }

  without(isLeftOut: (example: Example) => boolean): Memory {
    const leftOut = new Set([...this.#leftOut, ...this.examples.filter(isLeftOut)]);
    return new Memory(this.#segments, this.featureNames, leftOut);
  }

  /** In the order of their ids. */
  get examples(): readonly Example[] {
    this.#examples ??= this.#gather(({ examples }) => examples);
    return this.#examples;
  }

  /** The examples to fit weights to. */
  get sample(): readonly Example[] {
    return this.#gather(({ sample }) => sample);
  }

  /**
   * The kinds of constraint whose breach some label has passed, other than the labels of these examples. Where enough
   * trusted labels speak of a kind, the rest have no say.
   */
  forgivenBeside(examples: readonly Example[]): ConstraintKind[] {
    this.#passedBreaches ??= new Map(
      CONSTRAINT_KINDS.map((kind) => {
        const breaches = this.examples.filter(({ breaks }) => breaks.includes(kind));
        const trusted = breaches.filter((example) => example.trusted);
        return [kind, (trusted.length >= LEAST_TRUSTED_BREACHES ? trusted : breaches).filter(({ grade }) => grade > 0)];
      }),
    );
    return CONSTRAINT_KINDS.filter((kind) => this.#passedBreaches?.get(kind)?.some((one) => !examples.includes(one)));
  }

  /** The pair itself, if it was learned, and any copies of it. */
  duplicatesOf(outline: Outline): Example[] {
    const sameQuery = new Set([
      ...this.withFamily(outline.family),
      ...this.#gather((segment) => segment.withTypedFamily(outline.typedFamily)),
    ]);
    return [...sameQuery].filter((example) => isDuplicate(outline, example));
  }

  withFamily(family: string): Example[] {
    return this.#gather((segment) => segment.withFamily(family));
  }

  /** Examples with a like query, the same organisation or the same rubric. Never the pair itself or a duplicate. */
  recall(outline: Outline): Recalled[] {
    const found = this.#segments.map((segment) => segment.candidatesFor(outline, this.#leftOut));
    const likenesses = new Map<Example, number>();
    for (const example of this.withFamily(outline.family).slice(-MOST_BY_SAME_QUERY)) likenesses.set(example, 1);
    for (const way of ["byLikeQuery", "byTitle", "byRubric"] as const) {
      const likest = ([] as Candidate[]).concat(...found.map((candidates) => candidates[way])).sort(likestFirst);
      for (const { example, likeness } of likest.slice(0, MOST[way])) likenesses.set(example, likeness);
    }

    const recalled: Recalled[] = [];
    for (const [example, likeness] of likenesses) {
      if (isDuplicate(outline, example)) continue;
      const sameQuery = example.family === outline.family;
      const titleLikeness = Math.max(0, cosine(outline.vectors.title, example.vectors.title));
      recalled.push({
        example,
        sameQuery,
        sameOrganisation: titleLikeness > 0.99 && isSameCard(outline.pair, example.pair),
        queryLikeness: sameQuery ? 1 : Math.max(0, likeness),
        rubricLikeness: Math.max(0, cosine(outline.vectors.rubric, example.vectors.rubric)),
        titleLikeness,
      });
    }
    return recalled;
  }

  /** What each segment has, less those that are left out, in the order of their ids. */
  #gather(examplesIn: (segment: Segment) => readonly Example[]): Example[] {
    const all = ([] as Example[]).concat(...this.#segments.map(examplesIn));
    return all.filter((example) => !this.#leftOut.has(example)).sort((a, b) => a.id - b.id);
  }
}

/** Repair depends on the card, so a brief and a full copy of one pair may agree only as they were typed. */
function isDuplicate(a: Outline, b: Outline): boolean {
  return (a.family === b.family || a.typedFamily === b.typedFamily) && isDuplicateCard(a.pair, b.pair);
}

function likestFirst(a: Candidate, b: Candidate): number {
  return b.likeness - a.likeness || a.example.id - b.example.id;
}
