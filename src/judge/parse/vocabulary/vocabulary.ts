import { prepared } from "../../../prepared.ts";
import { PhraseIndex } from "../../../text/phrases.ts";
import type { Word } from "../../../text/words.ts";
import { Brands } from "./brands.ts";
import type { VocabularyEntries } from "./files.ts";
import { Kinds } from "./kinds.ts";
import { Places } from "./places.ts";
import { fillerIndexOf, meaningfulWordsOf, spellingsOf } from "./spellings.ts";

/** What the judge knows of the world before it has learned anything. */
export class Vocabulary {
  readonly hash: string;
  readonly kinds: Kinds;
  readonly places: Places;
  readonly brands: Brands;
  /** By the id of each amenity. */
  readonly amenities = new PhraseIndex<string>();
  /** Of every word of every entry: the spellings that can be trusted. */
  readonly texts: ReadonlySet<string>;
  readonly stems: ReadonlySet<string>;
  readonly trigrams: ReadonlySet<string>;
  /** The words that people search for most, and so most often mistype: kinds, their offers, brands and cities. */
  readonly headwords: readonly Word[];
  readonly #filler: PhraseIndex<true>;

  constructor(entries: VocabularyEntries) {
    const spellings = prepared(`spellings-${entries.hash}`, () => spellingsOf(entries));
    this.hash = entries.hash;
    this.#filler = fillerIndexOf(spellings.filler);
    for (const [at, { id }] of entries.amenities.entries())
      for (const stems of spellings.amenities[at] ?? []) this.amenities.add(stems, id);
    this.kinds = new Kinds(entries.kinds, spellings.kinds, (phrase) => meaningfulWordsOf(phrase, this.#filler));
    this.brands = new Brands(entries.brands, spellings.brands, this.kinds);
    this.places = new Places(entries.places, spellings.places);
    this.texts = new Set(spellings.texts);
    this.stems = new Set(spellings.stems);
    this.trigrams = new Set(spellings.trigrams);
    this.headwords = spellings.headwords;
  }

  withoutFiller(words: readonly Word[]): Word[] {
    const runs = this.#filler.findRuns(words);
    return words.filter((_, at) => !runs.some(({ start, words }) => at >= start && at < start + words.length));
  }
}
