import { groupBy } from "../../../group-by.ts";
import { PhraseIndex } from "../../../text/phrases.ts";
import { type Word, wordsOf } from "../../../text/words.ts";
import type { BrandEntry, VocabularyEntries } from "./files.ts";
import { Kinds } from "./kinds.ts";
import { Places } from "./places.ts";

/** What the judge knows of the world before it has learned anything. */
export class Vocabulary {
  readonly hash: string;
  readonly kinds: Kinds;
  readonly places: Places;
  readonly brands = new PhraseIndex<BrandEntry>();
  /** Every word of every entry: the spellings that can be trusted. */
  readonly words: ReadonlySet<Word>;
  /** The words that people search for most, and so most often mistype: kinds, their offers, brands and cities. */
  readonly headwords: ReadonlySet<Word>;
  readonly #filler = new PhraseIndex<true>();

  constructor({ kinds, places, brands, filler, hash }: VocabularyEntries) {
    this.hash = hash;
    for (const phrase of filler) this.#filler.add(wordsOf(phrase), true);
    for (const brand of brands) for (const spelling of brand.spellings) this.brands.add(wordsOf(spelling), brand);
    this.kinds = new Kinds(kinds, (phrase) =>
      wordsOf(phrase).filter((word) => word.text.length > 2 || !this.#isFiller(word)),
    );
    this.places = new Places(places);
    const phrases = [
      ...kinds.flatMap(({ names, offers }) => [...names, ...offers]),
      ...places.flatMap(({ id, names }) => [id, ...names]),
      ...brands.flatMap(({ spellings }) => spellings),
      ...filler,
    ];
    this.words = new Set(wordsOf(phrases.join(" ")));
    this.headwords = new Set([
      ...headwordsOf([
        ...kinds.flatMap(({ names, offers }) => [...names, ...offers]),
        ...brands.flatMap(({ spellings }) => spellings),
      ]),
      // The short name of a town is one letter from that of another.
      ...headwordsOf(places.map(({ id }) => id)).filter(({ text }) => text.length >= 8),
    ]);
  }

  withoutFiller(words: readonly Word[]): Word[] {
    const runs = this.#filler.findRuns(words);
    return words.filter((_, at) => !runs.some(({ start, words }) => at >= start && at < start + words.length));
  }

  #isFiller(word: Word): boolean {
    return this.withoutFiller([word]).length === 0;
  }
}

/** The words that are a whole name, or a part of several. */
function headwordsOf(names: readonly string[]): Word[] {
  const phrases = names.map(wordsOf);
  const recurring = [...groupBy(phrases.flat(), ({ stem }) => stem).values()].filter((uses) => uses.length >= 3);
  return [...phrases.filter((words) => words.length === 1), ...recurring].flat();
}
