// Which places an address or a query means, where several share a name.
import { memoise } from "../../../text/memoise.ts";
import { type Word, wordsOf } from "../../../text/words.ts";
import { metresApart, type Point, radiusOf } from "../vocabulary/gazetteer.ts";
import type { Place, PlaceMention, Places } from "../vocabulary/places.ts";

export const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
export const TOWN = set("г гор город городе города");
/** «На Кирова» is a street, «из Москвы» a route, «метро Пушкино» a stop. */
export const NOT_THE_PLACE_AFTER = set("на из до от им имени метро м жк тц трц бц from to de di del");
export const STREET = set(`
  ул улица улице улицы пр пркт просп проспект проспекте проспекта пер переулок переулке шоссе бульвар бульваре проезд проезде площадь площади пл
  набережная набережной наб тракт аллея street st road rd avenue ave av lane ln boulevard blvd square sq way drive dr rue via strasse calle
  highway hwy parkway pkwy row crescent terrace`);

/** What each place in an address may mean. The streets and the buildings that are named after places are left out. */
export const addressReaderOf = memoise(
  (places: Places) =>
    memoise((address: string): (readonly Place[])[] => {
      const parts = address.split(",").flatMap((part, at) => placesIn(part, at > 0, places));
      const isBritish = /\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b/.test(address);
      const inCountry = (meant: readonly Place[]): readonly Place[] =>
        isBritish && meant.some(({ country }) => country === "GB")
          ? meant.filter(({ country }) => country === "GB")
          : meant;
      return narrowed(parts.map(inCountry)).map((meant) => likeliestOf(meant));
    }, 20_000),
  2,
);

function placesIn(part: string, followsComma: boolean, places: Places): (readonly Place[])[] {
  const words = wordsOf(part);
  const isCode = ({ text }: Word): boolean => /\d|^.$|^[a-z]{2,3}$/.test(text) && !STREET.has(text);
  const isPlace = (mention: PlaceMention): boolean => {
    const [before, after] = neighboursOf(mention, words);
    if (TOWN.has(before)) return true;
    if (mention.isDeclined) return false;
    // "12 Broadway" is a house in a street, where «Киров 610000» is a town and its postcode.
    const hasHouse = /^\d{1,4}$/.test(before) || /^\d{1,3}$/.test(after);
    if (words.every((word) => mention.words.includes(word) || isCode(word))) return !hasHouse;
    const namesAnotherThing = STREET.has(before) || NOT_THE_PLACE_AFTER.has(before) || isStreetName(mention, words);
    // With no commas: «420111 Казань Баумана 1», "1 Main St Chicago IL".
    const endsStreet = /^(st|street|rd|road|ave|avenue|blvd)$/.test(before) && !STREET.has(after);
    const isKnown = mention.isListed || mention.places.some(({ town }) => (town?.population ?? 0) > 100_000);
    return (
      endsStreet ||
      (!namesAnotherThing &&
        !mention.isAmbiguous &&
        isKnown &&
        !/^\d{1,4} [a-z]/.test(`${before} ${mention.words[0]?.text}`))
    );
  };
  const named = places.mentionedIn(words).filter(isPlace);
  const [letters] = wordsOf(/(?<![\p{L}\d])[A-Z]{2,3}(?=(?: +[A-Z\d][\dA-Z -]{3,})? *$)/u.exec(part)?.[0] ?? "");
  const states = letters && (followsComma || named.length > 0) ? places.abbreviatedAs(letters) : [];
  const code = letters?.text.toUpperCase() ?? "";
  // The letters may as well be a country's, as CA and DE are.
  const country: Place = {
    id: code,
    name: code,
    within: new Set([code]),
    near: [],
    country: code,
    town: undefined,
    isArea: true,
  };
  const isCountry = letters !== undefined && followsComma && words.length === 1 && code.length === 2 && code !== "UK";
  const areas = [...states, ...(isCountry ? [country] : [])];
  return [...named.map((mention) => mention.places), ...(areas.length > 0 ? [areas] : [])];
}

/** A region or a country says which of the towns beside it is meant, and is then no town itself. */
export function narrowed(parts: readonly (readonly Place[])[]): (readonly Place[])[] {
  const result = [...parts];
  for (const [at, own] of parts.entries()) {
    for (const other of parts.keys()) {
      const towns = result[other] ?? [];
      const areas = own.filter(
        (area) => area.isArea && other !== at && towns.some((one) => one.id !== area.id && one.within.has(area.id)),
      );
      if (areas.length === 0) continue;
      result[other] = towns.filter(({ within }) => areas.some(({ id }) => within.has(id)));
      result[at] = areas;
    }
  }
  return result;
}

/** With nothing else to go by, Paris is in France. A namesake near the searcher is meant before any. */
export function likeliestOf(places: readonly Place[], searcher?: Point): readonly Place[] {
  const nearby = places.filter(({ town }) => town && searcher && metresApart(town, searcher) < 150_000);
  if (nearby.length > 0) return nearby;
  const most = Math.max(...places.map(({ town }) => town?.population ?? 0));
  const isRival = ({ town, isArea }: Place): boolean => (town ? town.population * 12 > most : !isArea || most < 2e6);
  return most < 400_000 ? places : places.filter(isRival);
}

/** The gazetteer does not say which towns are parts of a city, so that is told by their size and distance. */
export function isPartOf(part: Place, city: Place): boolean {
  const [small, large] = [part.town, city.town];
  const sharesRegion = [...city.within].some((id) => /^[A-Z]{2}\./.test(id) && part.within.has(id));
  return Boolean(
    small &&
      large &&
      sharesRegion &&
      small.population * 2.5 < large.population &&
      metresApart(small, large) < radiusOf(large),
  );
}

export function neighboursOf(
  { start, words }: Pick<PlaceMention, "start" | "words">,
  text: readonly Word[],
): [before: string, after: string] {
  return [text[start - 1]?.text ?? "", text[start + words.length]?.text ?? ""];
}

/** "Oxford street" is a street, but in «Казань улица Баумана» the street's name is yet to come. */
export function isStreetName(mention: PlaceMention, text: readonly Word[]): boolean {
  const [, after] = neighboursOf(mention, text);
  const rest = text.slice(mention.start + mention.words.length + 1);
  return STREET.has(after) && (/^[a-z]/.test(after) || rest.every((word) => /^\d/.test(word.text)));
}
