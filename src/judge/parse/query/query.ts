import type { PhraseMatch } from "../../../text/phrases.ts";
import { fold, type Word, wordsOf } from "../../../text/words.ts";
import { amenityConstraints } from "../constraints/amenity.ts";
import { brandConstraints } from "../constraints/brand.ts";
import type { Constraint } from "../constraints/constraint.ts";
import { NEAR_ME, radiusIn } from "../constraints/distance.ts";
import { hoursConstraints } from "../constraints/hours.ts";
import { placeConstraints } from "../constraints/place.ts";
import { priceConstraints } from "../constraints/price.ts";
import { streetConstraints } from "../constraints/street.ts";
import type { Kind } from "../vocabulary/kinds.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";
import { brandsIn, textOf } from "./asked-brands.ts";

/** A repaired query, taken apart. */
export interface Query {
  readonly text: string;
  readonly words: readonly Word[];
  /** What is wanted, each word once: no filler, and no place, hours, price or unwanted thing, which the constraints hold. */
  readonly terms: readonly Word[];
  readonly constraints: readonly Constraint[];
  /** The kinds of business that it names. */
  readonly kinds: readonly PhraseMatch<Kind>[];
  /** The kinds that usually offer something that it names. */
  readonly sellers: readonly PhraseMatch<Kind>[];
  readonly isNearMe: boolean;
  /** How near, in metres, where it says. */
  readonly radius: number | undefined;
}

const NEGATIONS = /^(without|no|non|not|free|нет|не|некурящ.+|nonsmoking)$/;
const OPENS_DETAIL = new Set("с со на для при у возле около рядом with for near".split(" "));

/** A product or a passage has no address, so `isForPlaces` false leaves a query's towns and streets as ordinary words. */
export function parseQuery(text: string, vocabulary: Vocabulary, isForPlaces: boolean): Query {
  const [words, folded] = [wordsOf(text), fold(text)];
  const wordsIn = (some: readonly { words: readonly Word[] }[]): Word[] => some.flatMap((one) => one.words);
  // "Ruby Tuesday" asks for no day, and "Saks Fifth Avenue" for no street.
  const names = vocabulary.brands.mentionedIn(words).filter((name) => /^[a-z\d ]+$/.test(textOf(name.words)));
  const isStated = ({ words: own }: Constraint): boolean =>
    !names.some((name) => name.words.length > own.length && own.every((word) => name.words.includes(word)));
  const streets = isForPlaces ? streetConstraints(words, folded, vocabulary).filter(isStated) : [];
  const hours = isForPlaces ? hoursConstraints(folded).filter(isStated) : [];
  const others = [...streets, ...hours, ...priceConstraints(folded)];
  const brands = brandsIn(words, vocabulary, wordsIn(others), isForPlaces);
  const conditions = [
    ...(isForPlaces ? placeConstraints(words, vocabulary, wordsIn([...streets, ...brands])) : []),
    ...others,
  ];
  const nearMe = isForPlaces ? NEAR_ME.exec(folded) : null;
  const stated = new Set([...wordsIn(conditions), ...wordsOf(nearMe?.[0] ?? "")].map((word) => word.text));
  const said = words.filter((word) => !stated.has(word.text));

  const plain = said.filter((word) => !wordsIn(brands.filter(({ isStrict }) => isStrict)).includes(word));
  const phrases = [...subjectsOf(vocabulary.kinds.namedIn(plain), plain), ...vocabulary.kinds.offering(plain)];
  const amenities = isForPlaces
    ? amenityConstraints(
        text,
        vocabulary.withoutFiller(plain),
        phrases.map((one) => one.words),
        vocabulary,
      )
    : [];
  const unwanted = amenities.filter(({ asked }) => asked.code === "without");
  const isUnwanted = ({ text: own, stem }: Word): boolean =>
    unwanted.length > 0 && (NEGATIONS.test(own) || wordsIn(unwanted).some((word) => stem.includes(word.stem)));
  const topic = said.filter((word) => !isUnwanted(word));
  const meaningful = [...wordsIn(brands), ...vocabulary.withoutFiller(topic)];
  const meant = topic.filter((word) => meaningful.includes(word));
  const wanted = [meant, topic, words].find((found) => found.length > 0) ?? [];

  const subject = plain.filter((word) => !isUnwanted(word));
  const named = subjectsOf(vocabulary.kinds.namedIn(subject), subject);
  const ofBrands = brands.flatMap(({ brand, words: own, isStrict }) =>
    isStrict ? brand.kinds.map((meaning) => ({ meaning, words: own })) : [],
  );
  return {
    text,
    words,
    terms: [...new Map(wanted.map((word) => [word.stem, word])).values()],
    constraints: [...conditions, ...brandConstraints(brands, vocabulary), ...amenities],
    kinds: named.length > 0 ? named : ofBrands,
    sellers: vocabulary.kinds.offering(subject),
    isNearMe: nearMe !== null,
    radius: nearMe ? radiusIn(nearMe) : undefined,
  };
}

/** "A hotel with a pool" wants a hotel: a kind named after a preposition counts only if none is named before it. */
function subjectsOf(named: readonly PhraseMatch<Kind>[], words: readonly Word[]): readonly PhraseMatch<Kind>[] {
  const detail = words.findIndex(({ text }) => OPENS_DETAIL.has(text));
  const subjects = named.filter((match) => match.words.some((word) => words.indexOf(word) < detail));
  return subjects.length > 0 ? subjects : named;
}
