import type { PhraseMatch } from "../../../text/phrases.ts";
import { fold, type Word, wordsOf } from "../../../text/words.ts";
import { brandConstraints } from "../constraints/brand.ts";
import type { Constraint } from "../constraints/constraint.ts";
import { hoursConstraints } from "../constraints/hours.ts";
import { placeConstraints } from "../constraints/place.ts";
import { priceConstraints } from "../constraints/price.ts";
import type { Kind } from "../vocabulary/kinds.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

/** A repaired query, taken apart. */
export interface Query {
  readonly text: string;
  readonly words: readonly Word[];
  /** What is wanted, each word once: no filler, and no place, hours or price, which the constraints hold. */
  readonly terms: readonly Word[];
  readonly constraints: readonly Constraint[];
  /** The kinds of business that it names. */
  readonly kinds: readonly PhraseMatch<Kind>[];
  /** The kinds that usually offer something that it names. */
  readonly sellers: readonly PhraseMatch<Kind>[];
}

const OPENS_DETAIL = new Set("с со на для при у возле около рядом with for near".split(" "));

export function parseQuery(text: string, vocabulary: Vocabulary): Query {
  const words = wordsOf(text);
  const conditions = [
    ...placeConstraints(words, vocabulary.places),
    ...hoursConstraints(fold(text)),
    ...priceConstraints(fold(text)),
  ];
  const stated = new Set(conditions.flatMap((constraint) => constraint.words.map((word) => word.text)));
  const topic = words.filter((word) => !stated.has(word.text));
  const wanted = [vocabulary.withoutFiller(topic), topic, words].find((found) => found.length > 0) ?? [];
  return {
    text,
    words,
    terms: [...new Map(wanted.map((word) => [word.stem, word])).values()],
    constraints: [...conditions, ...brandConstraints(topic, vocabulary.brands)],
    kinds: subjectsOf(vocabulary.kinds.namedIn(topic), topic),
    sellers: vocabulary.kinds.offering(topic),
  };
}

/** "A hotel with a pool" wants a hotel: a kind named after a preposition counts only if none is named before it. */
function subjectsOf(named: readonly PhraseMatch<Kind>[], words: readonly Word[]): readonly PhraseMatch<Kind>[] {
  const detail = words.findIndex(({ text }) => OPENS_DETAIL.has(text));
  const subjects = named.filter((match) => match.words.some((word) => words.indexOf(word) < detail));
  return subjects.length > 0 ? subjects : named;
}
