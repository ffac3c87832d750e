import { isInDictionary } from "../../../text/dictionary.ts";
import type { Word } from "../../../text/words.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

const FOREIGN_LINKS = /^(en|el|del|cerca|para|con|für|und|mit|bei|nähe|dans|près|avec|pour|vicino|perto|yakın|w|dla)$/;

/** Whether the query is in a language that the stemmers and the vocabulary do not cover. A foreign name in an English query is not. */
export function isForeign(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const texts = words.map(({ text }) => text);
  const isOdd = (text: string): boolean => /[^a-zа-я\d]/.test(text) || FOREIGN_LINKS.test(text);
  const isKnown = (word: Word): boolean =>
    word.text.length > 3 &&
    !isOdd(word.text) &&
    (vocabulary.stems.has(word.stem) || isInDictionary(word)) &&
    vocabulary.places.mentionedIn([word]).length === 0;
  if (texts.some(isOdd))
    return (
      !words.some(
        (word) =>
          isKnown(word) ||
          (vocabulary.texts.has(word.text) &&
            isOdd(word.text) &&
            word.text.length > 3 &&
            vocabulary.places.mentionedIn([word]).length === 0),
      ) && vocabulary.brands.mentionedIn(words).length === 0
    );
  return false;
}
