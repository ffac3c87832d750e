import { embedAll } from "../../models/embed-all.ts";
import type { Embedder, Vector } from "../../models/embedder.ts";
import { queryFamilyOf } from "../../pairs/identity.ts";
import type { Pair } from "../../pairs/pair.ts";
import { memoise } from "../../text/memoise.ts";
import { shorten } from "../../text/tokens.ts";
import type { Word } from "../../text/words.ts";
import type { Outline } from "../memory/example.ts";
import { type Coverage, coverageOf } from "./card/coverage.ts";
import { type Line, linesOf, linesWith } from "./card/lines.ts";
import { type Census, censusOfKinds, rarityOf } from "./census.ts";
import type { Check } from "./constraints/constraint.ts";
import { Lexicon } from "./query/lexicon.ts";
import { parseQuery, type Query } from "./query/query.ts";
import { repairQuery } from "./query/repair.ts";
import type { Kind } from "./vocabulary/kinds.ts";
import type { Vocabulary } from "./vocabulary/vocabulary.ts";

/** All that code can tell of a pair without any label. */
export interface Reading {
  readonly pair: Pair;
  /** Of the repaired query, and of the query as it was typed. */
  readonly family: string;
  readonly typedFamily: string;
  readonly query: Query;
  readonly wasRepaired: boolean;
  readonly lines: readonly Line[];
  readonly terms: readonly Term[];
  readonly contextTerms: readonly Term[];
  readonly checks: readonly Check[];
  /** The main name, or the opening of a card that has none. */
  readonly title: string;
  readonly rubric: string;
  /** What the vocabulary takes the card for, by its rubric and by its name. */
  readonly kinds: { readonly rubric: readonly Kind[]; readonly name: readonly Kind[] };
  readonly vectors: { readonly query: Vector; readonly title: Vector; readonly rubric: Vector };
}

/** A word that the query wants, and where the card has it. */
export interface Term extends Coverage {
  /** Up to 1, for a word that no learned card has. */
  readonly rarity: number;
}

/** In characters. A longer query is a pasted text, and the rest of it would only cost time. */
const LONGEST_QUERY = 600;

export type Unembedded = Omit<Reading, "vectors">;

export class Reader {
  readonly embedder: Embedder;
  readonly #vocabulary: Vocabulary;
  readonly #censuses: readonly Census[];
  /** Missing where repair is switched off. */
  readonly #lexicon: Lexicon | undefined;
  readonly #parse: (text: string) => Query;

  /** The censuses of the learned cards teach it which words exist and which are rare. It never sees their labels. */
  constructor(vocabulary: Vocabulary, embedder: Embedder, censuses: readonly Census[] = [], { repair = true } = {}) {
    this.embedder = embedder;
    this.#vocabulary = vocabulary;
    this.#censuses = [censusOfKinds(vocabulary), ...censuses];
    const wasSeen = ({ stem }: Word): boolean => censuses.some(({ stems }) => stems.has(stem));
    this.#lexicon = repair ? new Lexicon(vocabulary, wasSeen) : undefined;
    this.#parse = memoise((text) => parseQuery(text, vocabulary), 1000);
  }

  /** Repairs the query, takes it and the card apart, and lays one against the other. */
  async read(pair: Pair): Promise<Reading> {
    const reading = this.readText(pair);
    const { query, title, rubric } = reading;
    const vectorOf = await embedAll(this.embedder, [query.text, title, rubric]);
    return { ...reading, vectors: { query: vectorOf(query.text), title: vectorOf(title), rubric: vectorOf(rubric) } };
  }

  /** Of a query that is already repaired. */
  termsOf(query: string): Outline["terms"] {
    return this.#parse(query).terms.map((word) => ({ word, rarity: rarityOf(word, this.#censuses) }));
  }

  /** All of a reading but its vectors. */
  readText(pair: Pair): Unembedded {
    const lines = linesOf(pair.card);
    const typed = pair.query.slice(0, LONGEST_QUERY);
    const query = this.#parse(this.#lexicon ? repairQuery(typed, lines, this.#lexicon) : typed);
    const names = linesWith(lines, "name");
    const rubrics = linesWith(lines, "rubric");
    return {
      pair,
      family: queryFamilyOf(query.text),
      typedFamily: queryFamilyOf(pair.query),
      query,
      wasRepaired: query.text !== typed,
      lines,
      terms: this.#weigh(query.terms, lines),
      contextTerms: this.#weigh(this.#parse(pair.context.slice(0, LONGEST_QUERY)).terms, lines),
      checks: query.constraints.map((constraint) => ({ constraint, compliance: constraint.check(lines) })),
      title: (names[0] ?? lines[0])?.text ?? "",
      rubric: shorten(rubrics.map(({ text }) => text).join(", "), 200),
      kinds: { rubric: this.#kindsOf(rubrics), name: this.#kindsOf(names) },
    };
  }

  #weigh(words: readonly Word[], lines: readonly Line[]): Term[] {
    return coverageOf(words, lines).map(({ word, hits }) => ({ word, hits, rarity: rarityOf(word, this.#censuses) }));
  }

  #kindsOf(lines: readonly Line[]): Kind[] {
    return [
      ...new Set(lines.flatMap(({ words }) => this.#vocabulary.kinds.namedIn(words).map(({ meaning }) => meaning))),
    ];
  }
}
