import type { Word } from "./words.ts";

export interface PhraseMatch<Meaning> {
  readonly meaning: Meaning;
  /** The words of the text that matched, in the phrase's order. */
  readonly words: readonly Word[];
}

/** Finds known phrases in a text, in any grammatical form. */
export class PhraseIndex<Meaning> {
  readonly #byFirstStem = new Map<string, { stems: readonly string[]; meaning: Meaning }[]>();

  add(stems: readonly string[], meaning: Meaning): void {
    const [first] = stems;
    if (first === undefined) return;
    const entries = this.#byFirstStem.get(first) ?? [];
    entries.push({ stems, meaning });
    this.#byFirstStem.set(first, entries);
  }

  /** Phrases whose words stand side by side and in order, with where they start. Of two that overlap, the longer wins. */
  findRuns(text: readonly Word[]): (PhraseMatch<Meaning> & { start: number })[] {
    const matches: (PhraseMatch<Meaning> & { start: number })[] = [];
    for (let start = 0; start < text.length; ) {
      const entries = this.#byFirstStem.get(text[start]?.stem ?? "") ?? [];
      const found = entries.filter(({ stems }) => stems.every((stem, at) => text[start + at]?.stem === stem));
      const length = Math.max(1, ...found.map(({ stems }) => stems.length));
      for (const { stems, meaning } of found) {
        if (stems.length === length) matches.push({ meaning, start, words: text.slice(start, start + length) });
      }
      start += length;
    }
    return matches;
  }

  /** Every phrase whose words are all there, in any order. */
  findScattered(text: readonly Word[]): PhraseMatch<Meaning>[] {
    const byStem = new Map<string, Word>();
    for (const word of text) byStem.set(word.stem, word);
    const isThere = (stem: string): boolean => byStem.has(stem);
    const matches: PhraseMatch<Meaning>[] = [];
    for (const first of byStem.keys()) {
      for (const { stems, meaning } of this.#byFirstStem.get(first) ?? []) {
        if (stems.every(isThere)) matches.push({ meaning, words: stems.map((stem) => byStem.get(stem) as Word) });
      }
    }
    return matches;
  }
}

/** Drops each match that is only a part of a longer one: "bar" in "sushi bar". */
export function longestOnly<Match extends PhraseMatch<unknown>>(matches: readonly Match[]): Match[] {
  const isInside = (part: Match, whole: Match): boolean =>
    part.words.length < whole.words.length && part.words.every((word) => whole.words.includes(word));
  return matches.filter((part) => !matches.some((whole) => isInside(part, whole)));
}
