import type { LabelledPair, StoredPair } from "../../labels/stored.ts";
import type { FeatureNames, PackedFeatures } from "../../learning/features.ts";
import type { Vector } from "../../models/embedder.ts";
import type { Pair } from "../../pairs/pair.ts";
import { digestOf } from "../../text/hash.ts";
import type { ConstraintKind } from "../parse/constraints/constraint.ts";
import type { Reading, Term } from "../parse/reader.ts";

/** What recall needs of a reading. The lines of thousands of cards would fill memory. */
export interface Outline extends Pick<Reading, "pair" | "family" | "typedFamily" | "title" | "rubric" | "vectors"> {
  readonly terms: readonly Pick<Term, "word" | "rarity">[];
}

/** What is saved of an example, so that its card need not be read again. Plain data. */
export interface ExampleRecord extends Omit<StoredPair, "pair">, Omit<Outline, "pair" | "vectors" | "terms"> {
  /** As it was repaired. */
  readonly query: string;
  readonly typedQuery: string;
  readonly pairId: Pair["id"];
  readonly breaks: readonly ConstraintKind[];
  /** Of the pair and its label. */
  readonly hash: number;
}

/** Where examples that were read together get the parts that their records lack. */
export interface ExampleSource {
  readonly featureNames: FeatureNames;
  pairOf(record: ExampleRecord): Pair;
  termsOf(query: string): Outline["terms"];
  vectorOf(text: string): Vector;
}

/** A labelled pair, as the memory holds it. A verdict looks at only a few, so its costly parts are fetched on first use. */
export class Example implements StoredPair, Outline {
  readonly record: ExampleRecord;
  /** Those that need no memory. */
  readonly features: PackedFeatures;
  readonly id: number;
  readonly grade: number;
  readonly source: string;
  readonly trusted: boolean;
  readonly family: string;
  readonly typedFamily: string;
  readonly title: string;
  readonly rubric: string;
  readonly breaks: readonly ConstraintKind[];
  readonly #from: ExampleSource;
  #pair: Pair | undefined;
  #vectors: Outline["vectors"] | undefined;

  constructor(record: ExampleRecord, features: PackedFeatures, from: ExampleSource) {
    this.record = record;
    this.features = features;
    this.id = record.id;
    this.grade = record.grade;
    this.source = record.source;
    this.trusted = record.trusted ?? false;
    this.family = record.family;
    this.typedFamily = record.typedFamily;
    this.title = record.title;
    this.rubric = record.rubric;
    this.breaks = record.breaks;
    this.#from = from;
  }

  get featureNames(): FeatureNames {
    return this.#from.featureNames;
  }

  /** The same object each time. */
  get pair(): Pair {
    this.#pair ??= this.#from.pairOf(this.record);
    return this.#pair;
  }

  get terms(): Outline["terms"] {
    return this.#from.termsOf(this.record.query);
  }

  get vectors(): Outline["vectors"] {
    const { vectorOf } = this.#from;
    this.#vectors ??= {
      query: vectorOf(this.record.query),
      title: vectorOf(this.title),
      rubric: vectorOf(this.rubric),
    };
    return this.#vectors;
  }
}

export function hashOfLabel({ pair, grade, trusted }: LabelledPair): number {
  return Number.parseInt(digestOf(trusted ? [pair, grade, trusted] : [pair, grade]), 16);
}

/** Tells one memory from another. It is made from a sum, so one more label does not mean hashing all the cards again. */
export function digestOfMemory(learned: readonly LabelledPair[]): string {
  const hashes = learned.map((one) => (one instanceof Example ? one.record.hash : hashOfLabel(one)));
  return digestOf(hashes.reduce((sum, hash) => (sum + hash) % 2 ** 48, 0));
}
