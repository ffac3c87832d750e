import { groupBy } from "../../group-by.ts";
import { memoise } from "../../text/memoise.ts";
import { isSlipOf } from "../../text/typos.ts";
import type { Word } from "../../text/words.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

/** Below this, a stem is one slip away from too many real words. */
const SHORTEST_MENDED_STEM = 5;

/** The words that exist, as far as the judge knows. */
export class Lexicon {
  readonly #trusted: ReadonlySet<string>;
  readonly #stems: Set<string>;
  readonly #trigrams: ReadonlySet<string>;
  readonly #headwordFor: (word: Word) => string | null;

  /** The vocabulary's words are trusted. A word merely seen in a learned card is only left alone. */
  constructor(vocabulary: Vocabulary, seenStems: Iterable<string>) {
    const words = [...vocabulary.words];
    const byLastLetter = groupBy(vocabulary.headwords, ({ stem }) => stem.at(-1));
    this.#trusted = new Set(words.map(({ text }) => text));
    this.#stems = new Set([...words.map(({ stem }) => stem), ...seenStems]);
    this.#trigrams = new Set(words.flatMap(({ text }) => trigramsOf(text)));
    this.#headwordFor = memoise((word) => correctionAmong(word, byLastLetter.get(word.stem.at(-1)) ?? []), 20_000);
  }

  trusts(word: Word): boolean {
    return this.#trusted.has(word.text);
  }

  knows(word: Word): boolean {
    return this.#stems.has(word.stem);
  }

  /** From 0 to 1: how much of the word is spelt as real words are. */
  plausibility(word: Word): number {
    const trigrams = trigramsOf(word.text);
    return trigrams.filter((trigram) => this.#trigrams.has(trigram)).length / trigrams.length;
  }

  /** What an unknown word was meant to be: a word of the card if one fits, else a headword, else null. */
  correction(word: Word, card: readonly Word[]): string | null {
    return correctionAmong(word, card) ?? this.#headwordFor(word);
  }
}

/** Null unless the word is one slip from exactly one of the candidates' stems. A Russian word keeps its ending. */
function correctionAmong({ text, stem }: Word, candidates: readonly Word[]): string | null {
  const fitting = candidates.filter((candidate) => isTypoOf(stem, candidate.stem));
  const [meant] = fitting;
  if (!meant || fitting.some((rival) => rival.stem !== meant.stem)) return null;
  const keepsEnding =
    /[а-я]/.test(stem) && text.length > stem.length && text.startsWith(stem) && meant.text.startsWith(meant.stem);
  return keepsEnding ? meant.stem + text.slice(stem.length) : meant.text;
}

/** A stem that differs at its end is usually a derivative; one with a letter more or less at its start, another word. */
function isTypoOf(typed: string, meant: string): boolean {
  if (meant.length < SHORTEST_MENDED_STEM || !isSlipOf(typed, meant)) return false;
  return typed.at(-1) === meant.at(-1) && (typed.length === meant.length || typed[0] === meant[0]);
}

function trigramsOf(text: string): string[] {
  const padded = ` ${text} `;
  return Array.from({ length: text.length }, (_, at) => padded.slice(at, at + 3));
}
