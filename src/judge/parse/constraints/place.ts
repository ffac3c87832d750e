import { type Word, wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { Place, PlaceMention, Places } from "../vocabulary/places.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";
import { anyOf } from "./patterns.ts";

const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));
const TOWN = set("г гор город городе города");
const INSIDE = set("в во in near around");
/** «На Кирова» is a street, «из Москвы» a route, «метро Пушкино» a stop. */
const NOT_THE_PLACE_AFTER = set("на из до от им имени метро м жк тц трц бц from to de di del");
/** After these words a place is a destination, or is ruled out. */
const NOT_WHERE_IT_IS = anyOf(
  /(?:туры?|путевк[а-я]+|(?:авиа)?билеты?|трансфер|переезд|перелет|рейсы?|поезда?|автобусы?|из [а-я]+) во?$/,
  /(?:не|кроме|not|outside)(?: в| во| in| of)?$/,
);
export const STREET = set(
  "ул улица улице пр проспект проспекте пер переулок шоссе бульвар проезд площадь набережная тракт " +
    "street st road rd avenue ave lane boulevard blvd square way drive rue via strasse",
);

/** One constraint for all the places that the query names: a card in any of them keeps it. */
export function placeConstraints(query: readonly Word[], places: Places): Constraint[] {
  const mentions = places.mentionedIn(query).filter((mention) => meansThePlace(mention, query));
  if (mentions.length === 0) return [];
  const asked = mentions.flatMap((mention) => mention.places);
  const check = (lines: readonly Line[]): Compliance | null => {
    const compliance = checkAddress(asked, lines, places);
    // «Гостиница Москва» may be the hotel of that name in any city; «гостиница в Москве» may not.
    const isName = mentions.every((mention) => !followsPreposition(mention, query) && isInName(mention, lines));
    return isName && !compliance?.holds ? null : compliance;
  };
  const names = [...new Set(asked.map(({ name }) => name))];
  return [{ kind: "place", asked: { code: "place", names }, words: mentions.flatMap(({ words }) => words), check }];
}

function followsPreposition(mention: PlaceMention, query: readonly Word[]): boolean {
  const [before] = neighboursOf(mention, query);
  return INSIDE.has(before) || TOWN.has(before);
}

function isInName({ words }: PlaceMention, lines: readonly Line[]): boolean {
  return linesWith(lines, "name").some((line) =>
    words.every((word) => line.words.some(({ text }) => text === word.text)),
  );
}

function meansThePlace(mention: PlaceMention, query: readonly Word[]): boolean {
  const lead = query
    .slice(0, mention.start)
    .map(({ text }) => text)
    .join(" ");
  if (NOT_WHERE_IT_IS.test(lead)) return false;
  if (followsPreposition(mention, query)) return true;
  const [before] = neighboursOf(mention, query);
  return (
    !NOT_THE_PLACE_AFTER.has(before) && !STREET.has(before) && !isStreetName(mention, query) && isUnambiguous(mention)
  );
}

function checkAddress(asked: readonly Place[], lines: readonly Line[], places: Places): Compliance | null {
  const parts = linesWith(lines, "address").flatMap((line) => placesOf(line, places).map((meant) => ({ meant, line })));
  const isInside = (place: Place): boolean => asked.some(({ name }) => place.within.has(name));
  // An address that gives only the region contradicts neither a town in it nor the city that it surrounds.
  const isAround = ({ name }: Place): boolean =>
    asked.some(({ within, near }) => within.has(name) || near.includes(name));
  return (
    kept(parts.find(({ meant }) => meant.some(isInside))?.line) ??
    broken(parts.findLast(({ meant }) => !meant.some(isAround))?.line)
  );
}

/** What each place in an address may mean, leaving out the streets and the buildings that are named after places. */
function placesOf(address: Line, places: Places): (readonly Place[])[] {
  return address.text.split(",").flatMap((part) => {
    const words = wordsOf(part);
    const isCode = ({ text }: Word): boolean => /\d|^.$|^[a-z]{2}$/.test(text) && !STREET.has(text);
    const isPlace = (mention: PlaceMention): boolean => {
      const [before, after] = neighboursOf(mention, words);
      if (TOWN.has(before) || mention.words.length === words.length) return true;
      // «Кирова 5» is a street and a house, where «Киров 610000» is a town and its postcode.
      if (words.every((word) => mention.words.includes(word) || isCode(word))) return !mention.isDeclined;
      const namesAnotherThing = STREET.has(before) || NOT_THE_PLACE_AFTER.has(before) || isStreetName(mention, words);
      // With no commas: «420111 Казань Баумана 1», "1 Main St Chicago IL".
      const endsStreet = /^(st|street|rd|road|ave|avenue|blvd)$/.test(before) && !STREET.has(after);
      return !mention.isDeclined && (endsStreet || (!namesAnotherThing && isUnambiguous(mention)));
    };
    return places
      .mentionedIn(words)
      .filter(isPlace)
      .map((mention) => mention.places);
  });
}

function neighboursOf({ start, words }: PlaceMention, text: readonly Word[]): [before: string, after: string] {
  return [text[start - 1]?.text ?? "", text[start + words.length]?.text ?? ""];
}

/** "Oxford street" is a street, but in «Казань улица Баумана» the street's name is yet to come. */
function isStreetName(mention: PlaceMention, text: readonly Word[]): boolean {
  const [, after] = neighboursOf(mention, text);
  const rest = text.slice(mention.start + mention.words.length + 1);
  return STREET.has(after) && (/^[a-z]/.test(after) || rest.every((word) => /^\d/.test(word.text)));
}

function isUnambiguous({ places }: PlaceMention): boolean {
  return places.some((place) => !place.ambiguous);
}
