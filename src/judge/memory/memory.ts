import { groupBy } from "../../group-by.ts";
import type { SparseVector } from "../../models/embedder.ts";
import { cosine, VectorIndex } from "../../models/vector-index.ts";
import { hashOf } from "../../text/hash.ts";
import { fold } from "../../text/words.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "../constraints/constraint.ts";
import type { Example, Outline } from "./example.ts";
import { isDuplicateCard, isSameCard } from "./identity.ts";

/** An example, and how it resembles the pair being judged. Likenesses run from 0 to 1. */
export interface Recalled {
  readonly example: Example;
  readonly sameQuery: boolean;
  readonly sameOrganisation: boolean;
  readonly queryLikeness: number;
  readonly rubricLikeness: number;
  readonly titleLikeness: number;
}

const LEAST_QUERY_LIKENESS = 0.4;
/** How many examples each way of recalling may bring. */
const MOST = { bySameQuery: 50, byLikeQuery: 30, byOrganisation: 10, byRubric: 5 };

export class Memory {
  readonly examples: readonly Example[];
  readonly #byVector: VectorIndex;
  readonly #byWords: VectorIndex;
  readonly #rowsByFamily: ReadonlyMap<string, number[]>;
  readonly #rowsByTypedFamily: ReadonlyMap<string, number[]>;
  readonly #rowsByTitle: ReadonlyMap<string, number[]>;
  readonly #rowsByRubric: ReadonlyMap<string, number[]>;
  readonly #passedBreaches: readonly Example[];

  constructor(examples: readonly Example[]) {
    const rowsBy = (keyOf: (example: Example) => string): Map<string, number[]> => {
      const keys = examples.map(keyOf);
      return groupBy(keys.keys(), (row) => keys[row] ?? "");
    };
    this.examples = examples;
    this.#byVector = new VectorIndex(examples.map(({ vectors }) => vectors.query));
    this.#byWords = new VectorIndex(examples.map(termVectorOf));
    this.#rowsByFamily = rowsBy(({ family }) => family);
    this.#rowsByTypedFamily = rowsBy(({ typedFamily }) => typedFamily);
    this.#rowsByTitle = rowsBy(({ title }) => fold(title));
    this.#rowsByRubric = rowsBy(({ rubric }) => fold(rubric));
    this.#passedBreaches = examples.filter(({ breaks, grade }) => breaks.length > 0 && grade > 0);
  }

  /** The kinds of constraint whose breach some label has passed, other than the labels of these examples. */
  forgivenBeside(examples: readonly Example[]): ConstraintKind[] {
    return CONSTRAINT_KINDS.filter((kind) =>
      this.#passedBreaches.some((example) => example.breaks.includes(kind) && !examples.includes(example)),
    );
  }

  /** The pair itself, if it was learned, and any copies of it. */
  duplicatesOf(outline: Outline): Example[] {
    const rows = new Set([
      ...(this.#rowsByFamily.get(outline.family) ?? []),
      ...(this.#rowsByTypedFamily.get(outline.typedFamily) ?? []),
    ]);
    return [...rows].flatMap((row) => this.examples[row] ?? []).filter((example) => isDuplicate(outline, example));
  }

  /** Examples with a like query, the same organisation or the same rubric. Never the pair itself or a duplicate. */
  recall(outline: Outline): Recalled[] {
    const likenesses = this.#queryLikenesses(outline);
    const nearest = (rows: readonly number[] = [], count: number): number[] => highest(rows, count, likenesses);
    const sameQuery = this.#rowsByFamily.get(outline.family) ?? [];
    for (const row of sameQuery) likenesses[row] = 0;
    const alike: number[] = [];
    for (let row = 0; row < likenesses.length; row++)
      if ((likenesses[row] ?? 0) >= LEAST_QUERY_LIKENESS) alike.push(row);
    const rows = new Set([
      ...sameQuery.slice(-MOST.bySameQuery),
      ...nearest(alike, MOST.byLikeQuery),
      ...nearest(this.#rowsByTitle.get(fold(outline.title)), MOST.byOrganisation),
      ...(outline.rubric === "" ? [] : nearest(this.#rowsByRubric.get(fold(outline.rubric)), MOST.byRubric)),
    ]);

    return [...rows].flatMap((row) => {
      const example = this.examples[row];
      if (!example || isDuplicate(outline, example)) return [];
      const isSameQuery = example.family === outline.family;
      const titleLikeness = Math.max(0, cosine(outline.vectors.title, example.vectors.title));
      return {
        example,
        sameQuery: isSameQuery,
        sameOrganisation: titleLikeness > 0.99 && isSameCard(outline.pair, example.pair),
        queryLikeness: isSameQuery ? 1 : Math.max(0, likenesses[row] ?? 0),
        rubricLikeness: Math.max(0, cosine(outline.vectors.rubric, example.vectors.rubric)),
        titleLikeness,
      };
    });
  }

  /** Half by vector, which sees spelling or meaning, and half by the words that matter. */
  #queryLikenesses(outline: Outline): Float32Array {
    const likenesses = this.#byVector.cosines(outline.vectors.query);
    const byWords = this.#byWords.cosines(termVectorOf(outline));
    for (let row = 0; row < likenesses.length; row++)
      likenesses[row] = ((likenesses[row] ?? 0) + (byWords[row] ?? 0)) / 2;
    return likenesses;
  }
}

/** Repair depends on the card, so a brief and a full copy of one pair may agree only as they were typed. */
function isDuplicate(a: Outline, b: Outline): boolean {
  return (a.family === b.family || a.typedFamily === b.typedFamily) && isDuplicateCard(a.pair, b.pair);
}

function termVectorOf({ terms }: Outline): SparseVector {
  const length = Math.hypot(...terms.map(({ rarity }) => rarity));
  const parts = terms.map(({ word, rarity }) => ({ dimension: hashOf(word.stem) >>> 2, value: rarity / length }));
  parts.sort((a, b) => a.dimension - b.dimension);
  return {
    dimensions: Int32Array.from(parts, ({ dimension }) => dimension),
    values: Float32Array.from(parts, ({ value }) => value),
  };
}

/** The `count` rows with the highest scores. One pass, since a common rubric has thousands and few are wanted. */
function highest(rows: readonly number[], count: number, scores: Float32Array): number[] {
  const best: number[] = [];
  for (const row of rows) {
    let at = best.length;
    while (at > 0 && (scores[best[at - 1] ?? 0] ?? 0) < (scores[row] ?? 0)) at--;
    if (at < count) best.splice(at, 0, row);
    if (best.length > count) best.pop();
  }
  return best;
}
