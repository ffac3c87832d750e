import { groupBy } from "../../group-by.ts";
import type { Steps } from "../../learning/steps.ts";
import { fold } from "../../text/words.ts";
import { type ExactIndex, exactIndexOf, exactLikenesses } from "./exact-index.ts";
import type { Example, Outline } from "./example.ts";
import { likenessesByWords, type WordIndex, wordIndexOf } from "./word-index.ts";

export type QueryIndex = ExactIndex | WordIndex;

/** An example, and how its query resembles another, from 0 to 1. */
export interface Candidate {
  readonly example: Example;
  readonly likeness: number;
}

/** How many examples each way of recalling may bring, beside those with the very query. */
export const MOST = { byLikeQuery: 30, byTitle: 10, byRubric: 5 };
export const LEAST_QUERY_LIKENESS = 0.4;
/** Up to here the exact search is as quick as the other. */
const MOST_SEARCHED_EXACTLY = 10_000;
/** More examples no longer move the weights, and each costs a fit its time and memory. All are still recalled. */
const MOST_FITTED = 50_000;

/** Examples that were indexed together, in the order of their ids. It never changes. */
export class Segment {
  readonly examples: readonly Example[];
  readonly index: QueryIndex;
  readonly #byFamily: ReadonlyMap<string, Example[]>;
  /** Only those whose query was repaired: for the others it is the same as `#byFamily`. */
  readonly #byTypedFamily: ReadonlyMap<string, Example[]>;
  readonly #rowsByTitle: ReadonlyMap<string, number[]>;
  readonly #rowsByRubric: ReadonlyMap<string, number[]>;

  static *of(examples: readonly Example[], isExact = examples.length <= MOST_SEARCHED_EXACTLY): Steps<Segment> {
    const isIndexedExactly = isExact || hasDenseVectors(examples);
    return new Segment(examples, isIndexedExactly ? yield* exactIndexOf(examples) : yield* wordIndexOf(examples));
  }

  constructor(examples: readonly Example[], index: QueryIndex) {
    const repaired = examples.filter(({ family, typedFamily }) => family !== typedFamily);
    this.examples = examples;
    this.index = index;
    this.#byFamily = groupBy(examples, ({ family }) => family);
    this.#byTypedFamily = groupBy(repaired, ({ typedFamily }) => typedFamily);
    this.#rowsByTitle = groupBy(examples.keys(), (row) => fold(examples[row]?.title ?? ""));
    this.#rowsByRubric = groupBy(examples.keys(), (row) => fold(examples[row]?.rubric ?? ""));
  }

  /** The examples to fit weights to, spread evenly, with every trusted one. */
  get sample(): readonly Example[] {
    const share = MOST_FITTED / this.examples.length;
    return share >= 1
      ? this.examples
      : this.examples.filter(({ trusted }, row) => trusted || Math.floor((row + 1) * share) > Math.floor(row * share));
  }

  withFamily(family: string): readonly Example[] {
    return this.#byFamily.get(family) ?? [];
  }

  withTypedFamily(typedFamily: string): readonly Example[] {
    const unrepaired = this.withFamily(typedFamily).filter((example) => example.typedFamily === typedFamily);
    return [...unrepaired, ...(this.#byTypedFamily.get(typedFamily) ?? [])];
  }

  /** For each way of recalling, the examples with the likest queries. The very query counts as not alike at all. */
  candidatesFor(outline: Outline, leftOut: ReadonlySet<Example>): Record<keyof typeof MOST, Candidate[]> {
    const { index, examples } = this;
    const likenesses = index.kind === "exact" ? exactLikenesses(index, outline) : likenessesByWords(index, outline);
    const isOther = (row: number): boolean => examples[row]?.family !== outline.family;
    // One pass, since a common rubric has thousands of rows and few are wanted.
    const likest = (rows: readonly number[], count: number): Candidate[] => {
      const best: Candidate[] = [];
      for (const row of rows) {
        const [example, measured] = [examples[row], likenesses.of(row)];
        if (measured <= (best[count - 1]?.likeness ?? -Infinity) || !example || leftOut.has(example)) continue;
        const likeness = isOther(row) ? measured : 0;
        best.splice(best.findLastIndex((other) => other.likeness >= likeness) + 1, 0, { example, likeness });
        if (best.length > count) best.pop();
      }
      return best;
    };
    const sharing = (rowsBy: ReadonlyMap<string, number[]>, text: string): readonly number[] =>
      likenesses.among(rowsBy.get(text) ?? [], text);
    return {
      byLikeQuery: likest(likenesses.above(LEAST_QUERY_LIKENESS).filter(isOther), MOST.byLikeQuery),
      byTitle: likest(sharing(this.#rowsByTitle, fold(outline.title)), MOST.byTitle),
      byRubric: outline.rubric === "" ? [] : likest(sharing(this.#rowsByRubric, fold(outline.rubric)), MOST.byRubric),
    };
  }
}

export function hasDenseVectors(examples: readonly Example[]): boolean {
  return examples[0]?.vectors.query instanceof Float32Array;
}
