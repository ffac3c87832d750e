// Which brands a query asks for. Thousands of brands are spelt in everyday words, so a match alone proves little.
import type { Word } from "../../../text/words.ts";
import type { BrandMention } from "../vocabulary/brands.ts";
import { areAkin } from "../vocabulary/relation.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";

export interface AskedBrand extends BrandMention {
  /** Whether the query wants the brand's own place, and not just something to do with it. */
  readonly isStrict: boolean;
}

/** In «кафе рядом с KFC» and "phones like iPhone" the brand is not what is wanted. */
export const LANDMARK_FOLLOWS =
  /(?<![a-zа-я])(?:рядом со?(?! мной)|возле|около|напротив|кроме|не|вместо|у|как|аналог|бывший|near(?! me)|opposite|not|except|like|alternative|former(?:ly)?)(?![a-zа-я])/;
export const OUTLET = /^(stores?|shop|branch|location|outlet|магазины?|салон|отделение|офис|филиал)$/;

/** `taken` words belong to another constraint. */
export function brandsIn(
  query: readonly Word[],
  vocabulary: Vocabulary,
  taken: readonly Word[],
  isForPlaces: boolean,
): AskedBrand[] {
  return vocabulary.brands.mentionedIn(query).flatMap((mention) => {
    const { brand, start, words } = mention;
    if (LANDMARK_FOLLOWS.test(textOf(query.slice(0, start))) || words.some((word) => taken.includes(word))) return [];
    const rest = query.filter((word) => !words.includes(word) && !taken.includes(word));
    const named = vocabulary.kinds.namedIn(rest.filter(({ text }) => !OUTLET.test(text)));
    const wanted = named.length > 0 ? named : vocabulary.kinds.offering(rest);
    const suits = areAkin(
      brand.kinds,
      wanted.map(({ meaning }) => meaning),
    );
    const wantsOutlet = brand.isChain ? suits || named.length === 0 : rest.some(({ text }) => OUTLET.test(text));
    const asked = { ...mention, isStrict: isForPlaces && wantsOutlet };
    if (brand.trade !== undefined) return asked;

    const towns = vocabulary.places.mentionedIn(query).flatMap((one) => one.words);
    const isAlone = vocabulary
      .withoutFiller(rest)
      .every((word) => OUTLET.test(word.text) || towns.includes(word) || /\d/.test(word.text));
    if (!isForPlaces || isPlainWording(mention, query, towns, isAlone, vocabulary)) return [];
    const isMeant = brand.isWord
      ? isAlone || (suits && (start === 0 || named.length > 0))
      : suits || named.length === 0 || !brand.isChain;
    return isMeant ? asked : [];
  });
}

/** Some chain is called "Pharmacy", some "Car Wash" and some «Мебель Москва». "Boots" and "Boston Market" are brands only on their own. */
function isPlainWording(
  { words, start }: BrandMention,
  query: readonly Word[],
  towns: readonly Word[],
  isAlone: boolean,
  vocabulary: Vocabulary,
): boolean {
  const [kinds, offers] = [vocabulary.kinds.namedIn(query), vocabulary.kinds.offering(query)].map((found) =>
    found.flatMap((one) => one.words),
  );
  const areAmong = (...lists: (readonly Word[] | undefined)[]): boolean =>
    words.every((word) => lists.some((list) => list?.includes(word)));
  const isWholeQuery = words.length === query.length;
  return (
    areAmong(kinds) ||
    (areAmong(towns) && (start > 0 || isWholeQuery)) ||
    (areAmong(kinds, offers) && (words.length > 1 || !isAlone)) ||
    (words.length > 1 && areAmong(kinds, offers, towns) && (!isWholeQuery || /[а-я]/.test(textOf(words)))) ||
    (words.length === 1 && vocabulary.withoutFiller(words).length === 0)
  );
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(" ");
}
