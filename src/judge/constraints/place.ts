import { type Word, wordsOf } from "../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { Place, PlaceMention, Places } from "../vocabulary/places.ts";
import { broken, type Constraint, type Finding, kept } from "./constraint.ts";

const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));
const TOWN = set("г гор город городе города");
const INSIDE = set("в во in near around");
/** «На Кирова» is a street, «из Москвы» a route, «метро Пушкино» a stop. */
const NOT_THE_PLACE_AFTER = set("на из до от им имени метро м жк тц трц from to");
const STREET = set(
  "ул улица улице пр проспект проспекте пер переулок шоссе бульвар проезд площадь набережная тракт " +
    "street st road rd avenue ave lane boulevard blvd square way drive rue via strasse",
);

/** One constraint for all the places that the query names: a card in any of them keeps it. */
export function placeConstraints(query: readonly Word[], places: Places): Constraint[] {
  const mentions = places.mentionedIn(query).filter((mention) => meansThePlace(mention, query));
  if (mentions.length === 0) return [];
  const asked = mentions.flatMap((mention) => mention.places);
  const check = (lines: readonly Line[]): Finding | null => {
    const finding = checkAddress(asked, lines, places);
    // «Гостиница Москва» may be the hotel of that name in any city; «гостиница в Москве» may not.
    const isName = mentions.every((mention) => !followsPreposition(mention, query) && isInName(mention, lines));
    return isName && !finding?.holds ? null : finding;
  };
  const names = new Set(asked.map(({ name }) => name));
  return [{ kind: "place", asked: [...names].join(" or "), words: mentions.flatMap(({ words }) => words), check }];
}

function followsPreposition({ start }: PlaceMention, query: readonly Word[]): boolean {
  const before = query[start - 1]?.text ?? "";
  return INSIDE.has(before) || TOWN.has(before);
}

function isInName({ words }: PlaceMention, lines: readonly Line[]): boolean {
  return linesWith(lines, "name").some((line) =>
    words.every((word) => line.words.some(({ text }) => text === word.text)),
  );
}

function meansThePlace(mention: PlaceMention, query: readonly Word[]): boolean {
  if (followsPreposition(mention, query)) return true;
  const { places, start, words } = mention;
  const before = query[start - 1]?.text ?? "";
  const after = query[start + words.length]?.text ?? "";
  if (NOT_THE_PLACE_AFTER.has(before) || STREET.has(before)) return false;
  // "Oxford street" is a street, but in «Казань улица Баумана» the street's name is yet to come.
  if (STREET.has(after) && (/^[a-z]/.test(after) || start + words.length === query.length - 1)) return false;
  return places.some((place) => !place.ambiguous);
}

function checkAddress(asked: readonly Place[], lines: readonly Line[], places: Places): Finding | null {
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

/** What each part of an address may mean, leaving out the streets that are named after places. */
function placesOf(address: Line, places: Places): (readonly Place[])[] {
  return address.text.split(",").flatMap((part) => {
    const words = wordsOf(part);
    const isCode = ({ text }: Word): boolean => /\d|^[a-z]{2}$/.test(text) && !STREET.has(text);
    const isPlace = ({ start, words: name }: PlaceMention): boolean =>
      TOWN.has(words[start - 1]?.text ?? "") ||
      words.every((word) => name.includes(word) || TOWN.has(word.text) || isCode(word)) ||
      // With no commas: «Казань ул Баумана 5».
      (start === 0 &&
        /^(ул|улица|пр|проспект)$/.test(words[name.length]?.text ?? "") &&
        words.length > name.length + 2);
    return places
      .mentionedIn(words)
      .filter(isPlace)
      .map((mention) => mention.places);
  });
}
