import { groupBy } from "../../group-by.ts";
import { cosine } from "../../models/vector-index.ts";
import { fold } from "../../text/words.ts";
import { CONSTRAINT_KINDS, type ConstraintKind } from "../parse/constraints/constraint.ts";
import type { Example, Outline } from "./example.ts";
import { isDuplicateCard, isSameCard } from "./identity.ts";
import { ExactIndex, isSparse, type QueryIndex } from "./query-index.ts";
import { WordIndex } from "./word-index.ts";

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

/** Up to here the exact search is as quick as the other. */
const MOST_SEARCHED_EXACTLY = 10_000;
/** More examples no longer move the weights, and each costs a fit its time and memory. All are still recalled. */
export const MOST_FITTED = 50_000;

export class Memory {
  readonly examples: readonly Example[];
  readonly #index: QueryIndex;
  readonly #rowsByFamily: ReadonlyMap<string, number[]>;
  readonly #rowsByTypedFamily: ReadonlyMap<string, number[]>;
  readonly #rowsByTitle: ReadonlyMap<string, number[]>;
  readonly #rowsByRubric: ReadonlyMap<string, number[]>;
  readonly #passedBreaches: ReadonlyMap<ConstraintKind, readonly Example[]>;

  constructor(examples: readonly Example[], { isExact = examples.length <= MOST_SEARCHED_EXACTLY } = {}) {
    const rowsBy = (keyOf: (example: Example) => string): Map<string, number[]> => {
      const keys = examples.map(keyOf);
      return groupBy(keys.keys(), (row) => keys[row] ?? "");
    };
    this.examples = examples;
    this.#index = isExact || !isSparse(examples[0]?.vectors.query) ? new ExactIndex(examples) : new WordIndex(examples);
    this.#rowsByFamily = rowsBy(({ family }) => family);
    this.#rowsByTypedFamily = rowsBy(({ typedFamily }) => typedFamily);
    this.#rowsByTitle = rowsBy(({ title }) => fold(title));
    this.#rowsByRubric = rowsBy(({ rubric }) => fold(rubric));
    this.#passedBreaches = new Map(
      CONSTRAINT_KINDS.map((kind) => [
        kind,
        examples.filter(({ breaks, grade }) => breaks.includes(kind) && grade > 0),
      ]),
    );
  }

  /** The examples to fit weights to, spread evenly over the memory. */
  get sample(): readonly Example[] {
    const share = MOST_FITTED / this.examples.length;
    return share >= 1
      ? this.examples
      : this.examples.filter((_, row) => Math.floor((row + 1) * share) > Math.floor(row * share));
  }

  /** The kinds of constraint whose breach some label has passed, other than the labels of these examples. */
  forgivenBeside(examples: readonly Example[]): ConstraintKind[] {
    return CONSTRAINT_KINDS.filter((kind) =>
      this.#passedBreaches.get(kind)?.some((example) => !examples.includes(example)),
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
    const likenesses = this.#index.likenessesTo(outline);
    const sameQuery = this.#rowsByFamily.get(outline.family) ?? [];
    const own = new Set(sameQuery);
    const likenessOf = (row: number): number => (own.has(row) ? 0 : likenesses.of(row));
    const sharing = (rowsBy: ReadonlyMap<string, number[]>, text: string, count: number): number[] =>
      highest(likenesses.among(rowsBy.get(fold(text)) ?? [], fold(text)), count, likenessOf);
    const alike = likenesses.above(LEAST_QUERY_LIKENESS).filter((row) => !own.has(row));
    const rows = new Set([
      ...sameQuery.slice(-MOST.bySameQuery),
      ...highest(alike, MOST.byLikeQuery, likenessOf),
      ...sharing(this.#rowsByTitle, outline.title, MOST.byOrganisation),
      ...(outline.rubric === "" ? [] : sharing(this.#rowsByRubric, outline.rubric, MOST.byRubric)),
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
        queryLikeness: isSameQuery ? 1 : Math.max(0, likenessOf(row)),
        rubricLikeness: Math.max(0, cosine(outline.vectors.rubric, example.vectors.rubric)),
        titleLikeness,
      };
    });
  }
}

/** Repair depends on the card, so a brief and a full copy of one pair may agree only as they were typed. */
function isDuplicate(a: Outline, b: Outline): boolean {
  return (a.family === b.family || a.typedFamily === b.typedFamily) && isDuplicateCard(a.pair, b.pair);
}

/** The `count` rows with the highest scores. One pass, since a common rubric has thousands and few are wanted. */
function highest(rows: readonly number[], count: number, scoreOf: (row: number) => number): number[] {
  const best: { row: number; score: number }[] = [];
  for (const row of rows) {
    const score = scoreOf(row);
    let at = best.length;
    while (at > 0 && (best[at - 1]?.score ?? 0) < score) at--;
    if (at < count) best.splice(at, 0, { row, score });
    if (best.length > count) best.pop();
  }
  return best.map(({ row }) => row);
}
