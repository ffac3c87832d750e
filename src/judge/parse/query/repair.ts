import { isInDictionary } from "../../../text/dictionary.ts";
import { inOtherLayout } from "../../../text/keyboard.ts";
import { fold, likeness, type Word, wordsOf } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import type { Lexicon } from "./lexicon.ts";

/**
 * Mends the keyboard layout and typos, and leaves all else as it was typed. A word that the lexicon, a dictionary
 * or the card has is real, however odd it looks.
 */
export function repairQuery(typed: string, card: readonly Line[], lexicon: Lexicon): string {
  const isReal = (word: Word): boolean =>
    lexicon.knows(word) || card.some((line) => line.words.some((own) => likeness(word, own) > 0));
  return mendLayout(typed, isReal, lexicon).replace(/[\p{L}\p{N}]+/gu, (text) => {
    const [word] = wordsOf(text);
    if (!word || /\d/.test(text) || isReal(word)) return text;
    return (
      lexicon.correction(
        word,
        card.flatMap(({ words }) => words),
      ) ?? text
    );
  });
}

/** "sure" is switched; "maybe" only when a neighbour of the same alphabet is. */
type Reading = { readonly switched: string; readonly belief: "sure" | "maybe" } | null;

function mendLayout(typed: string, isReal: (word: Word) => boolean, lexicon: Lexicon): string {
  const tokens = typed.split(/([\s-]+)/);
  const readings = tokens.map((token) => readingOf(token, isReal, lexicon));
  const isRussian = (reading: Reading): boolean => /[а-я]/.test(reading?.switched ?? "");
  const sure = readings.filter((reading) => reading?.belief === "sure");
  return readings
    .map((reading, at) =>
      reading && sure.some((other) => isRussian(other) === isRussian(reading)) ? reading.switched : tokens[at],
    )
    .join("");
}

function readingOf(token: string, isReal: (word: Word) => boolean, lexicon: Lexicon): Reading {
  const words = wordsOf(token);
  // Between letters, a key of punctuation is a letter of the other layout: "rjvgm.nth".
  const looksReal = words.every((word) => isReal(word) && (words.length === 1 || word.text.length > 2));
  if (words.length === 0 || (looksReal && token.length > 3)) return null;

  // Shift+/ and / type a comma and a full stop in the Russian layout.
  const switched = inOtherLayout(fold(token.replaceAll("ё", "`")).replace(/[?/]$/, ""));
  const [meant, ...more] = wordsOf(switched ?? "");
  if (!switched || !meant || more.length > 0) return null;

  const { length } = meant.text;
  if (length <= 3 && lexicon.trusts(meant)) {
    const isWord = words.length === 1 && words.every((word) => lexicon.trusts(word) && word.text.length > 1);
    if (isWord) return null;
    return { switched, belief: length === 3 && !looksReal && /[а-я]/.test(switched) ? "sure" : "maybe" };
  }
  if (looksReal || length <= 3) return null;

  const gain = lexicon.plausibility(meant) - Math.min(...words.map((word) => lexicon.plausibility(word)));
  if (gain <= 0 || (words.length === 1 && words.every(isInDictionary))) return null;
  const isSure = isReal(meant) || (length >= 5 && isInDictionary(meant)) || (length >= 6 && gain >= 0.6);
  return isSure || gain > 0.2 ? { switched, belief: isSure ? "sure" : "maybe" } : null;
}
