import { groupBy } from "../../../group-by.ts";
import { isInDictionary } from "../../../text/dictionary.ts";
import { memoise } from "../../../text/memoise.ts";
import { isSlipOf } from "../../../text/typos.ts";
import type { Word } from "../../../text/words.ts";
import { trigramsOf } from "../vocabulary/spellings.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

/** Below this, a stem is one slip away from too many real words. */
const SHORTEST_MENDED_STEM = 5;

/** The words that exist, as far as the judge knows. */
export class Lexicon {
  readonly #vocabulary: Vocabulary;
  readonly #wasSeen: (word: Word) => boolean;

  /** The vocabulary's words are trusted. A word merely seen in a learned card is only left alone. */
  constructor(vocabulary: Vocabulary, wasSeen: (word: Word) => boolean) {
    this.#vocabulary = vocabulary;
    this.#wasSeen = wasSeen;
  }

  trusts(word: Word): boolean {
    return this.#vocabulary.texts.has(word.text);
  }

  knows(word: Word): boolean {
    return this.#wasSeen(word) || this.#vocabulary.stems.has(word.stem);
  }

  #isName(word: Word): boolean {
    const { places, brands } = this.#vocabulary;
    return word.text.length > 4 && places.mentionedIn([word]).length + brands.mentionedIn([word]).length > 0;
  }

  /** From 0 to 1: how much of the word is spelt as real words are. */
  plausibility(word: Word): number {
    const trigrams = trigramsOf(word.text);
    return trigrams.filter((trigram) => this.#vocabulary.trigrams.has(trigram)).length / trigrams.length;
  }

  /** What an unknown word was meant to be: a word of the card if one fits, else of the vocabulary, else null. */
  correction(word: Word, card: readonly Word[]): string | null {
    const meant = correctionAmong(word, card) ?? correctorOf(this.#vocabulary)(word);
    return meant !== null && !isInDictionary(word) && !this.#isName(word) ? meant : null;
  }
}

/** Corrects a word to one of the vocabulary's headwords. It is made when a query first needs it, which most never do. */
const correctorOf = memoise(({ headwords }: Vocabulary) => {
  const byLetter = [0, 1, 2].map((at) => groupBy(headwords, ({ text, stem }) => `${text[at]}${stem.length}`));
  const having = (at: number, letter: string | undefined, length: number): Word[] =>
    byLetter[at]?.get(`${letter}${length}`) ?? [];
  // Those that start alike, and those of the same length that a slip in the first letter could have made it of.
  const rivalsOf = ({ text: [first, second, third], stem: { length } }: Word): Word[] =>
    having(0, first, length - 1).concat(
      having(0, first, length),
      having(0, first, length + 1),
      having(2, third, length),
      having(0, second, length),
      having(1, first, length),
    );
  return memoise((word: Word) => correctionAmong(word, rivalsOf(word)), 20_000);
}, 2);

/** Null unless the word is one slip from a form of exactly one of the candidates. */
function correctionAmong(word: Word, candidates: readonly Word[]): string | null {
  const fitting = candidates.filter((candidate) => isTypoOf(word, candidate));
  const [meant] = fitting;
  if (!meant || fitting.some((rival) => rival.stem !== meant.stem)) return null;
  const whole = fitting.find(({ text }) => isSlipOf(word.text, text));
  const ending = word.text.slice(word.stem.length);
  return whole?.text ?? (ending === "" ? meant.text : meant.stem + ending);
}

/** A Russian word may have another ending than the one listed, so its stem is enough. */
function isTypoOf(typed: Word, meant: Word): boolean {
  // A letter more or less at the start too often makes another word: «строй», «острой».
  const startsAlike = typed.text[0] === meant.text[0] || typed.stem.length === meant.stem.length;
  if (meant.stem.length < SHORTEST_MENDED_STEM || !startsAlike) return false;
  if (isSlipOf(typed.text, meant.text)) return true;
  const isPlain = ({ text, stem }: Word): boolean => text.startsWith(stem) && /[а-я]/.test(stem);
  return (
    isSlipOf(typed.stem, meant.stem) && typed.stem.at(-1) === meant.stem.at(-1) && isPlain(typed) && isPlain(meant)
  );
}
