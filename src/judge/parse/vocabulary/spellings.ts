// Stemming and declining the vocabulary's 12,000 words takes longer than a verdict, so the build does it for the shipped one.
import { groupBy } from "../../../group-by.ts";
import { PhraseIndex } from "../../../text/phrases.ts";
import { stemsOf, type Word, wordsOf } from "../../../text/words.ts";
import { brandKeysOf } from "./brands.ts";
import type { VocabularyEntries } from "./files.ts";
import type { KindStems } from "./kinds.ts";
import { type PlaceForms, placeFormsOf } from "./place-names.ts";

/** How the vocabulary's entries are spelt. Plain data, and each list is in the order of its entries. */
export interface Spellings {
  /** The stems of each phrase. */
  readonly filler: readonly string[][];
  /** The keys of each brand's spellings. */
  readonly brands: readonly string[][];
  readonly amenities: readonly string[][][];
  readonly kinds: readonly KindStems[];
  readonly places: readonly PlaceForms[];
  /** Of every word of every entry. */
  readonly texts: readonly string[];
  readonly stems: readonly string[];
  readonly trigrams: readonly string[];
  readonly headwords: readonly Word[];
}

export function spellingsOf({ kinds, places, brands, amenities, filler }: VocabularyEntries): Spellings {
  const stemsIn = (phrase: string): string[] => stemsOf(wordsOf(phrase));
  const fillerIndex = fillerIndexOf(filler.map(stemsIn));
  const meaningfulStemsIn = (phrase: string): string[] => stemsOf(meaningfulWordsOf(phrase, fillerIndex));
  const searchedFor = [
    ...kinds.flatMap(({ names, offers }) => [...names, ...offers]),
    ...brands.flatMap(({ spellings }) => spellings),
    ...amenities.flatMap(({ names }) => names),
  ];
  const words = wordsOf([...searchedFor, ...places.flatMap(({ id, names }) => [id, ...names]), ...filler].join(" "));
  const texts = [...new Set(words.map(({ text }) => text))];
  // The short name of a town is one letter from that of another.
  const towns = headwordsOf(places.map(({ id }) => id)).filter(({ text }) => text.length >= 8);
  return {
    filler: filler.map(stemsIn),
    brands: brands.map(({ spellings }) => spellings.flatMap((one) => brandKeysOf(wordsOf(one)))),
    amenities: amenities.map(({ names }) => names.map(stemsIn)),
    kinds: kinds.map(({ names, offers }) => ({
      names: names.map(meaningfulStemsIn),
      offers: offers.map(meaningfulStemsIn),
    })),
    places: places.map(placeFormsOf),
    texts,
    stems: [...new Set(stemsOf(words))],
    trigrams: [...new Set(texts.flatMap(trigramsOf))],
    headwords: [...new Set([...headwordsOf(searchedFor), ...towns])],
  };
}

export function fillerIndexOf(phrases: Spellings["filler"]): PhraseIndex<true> {
  const index = new PhraseIndex<true>();
  for (const stems of phrases) index.add(stems, true);
  return index;
}

/** All but the shortest filler, such as prepositions. */
export function meaningfulWordsOf(phrase: string, filler: PhraseIndex<true>): Word[] {
  return wordsOf(phrase).filter((word) => word.text.length > 2 || filler.findRuns([word]).length === 0);
}

export function trigramsOf(text: string): string[] {
  const padded = ` ${text} `;
  return Array.from({ length: text.length }, (_, at) => padded.slice(at, at + 3));
}

/** The words that are a whole name, or a part of several. */
function headwordsOf(names: readonly string[]): Word[] {
  const phrases = names.map(wordsOf);
  const recurring = [...groupBy(phrases.flat(), ({ stem }) => stem).values()].filter((uses) => uses.length >= 3);
  return [...phrases.filter((words) => words.length === 1), ...recurring].flat();
}
