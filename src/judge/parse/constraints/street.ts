// A street, a house in it, or a metro station.
import { keyOf } from "../../../pairs/names.ts";
import { fold, likeness, type Word, wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { Vocabulary } from "../vocabulary/vocabulary.ts";
import { STREET, set } from "./address.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";

interface Street {
  readonly name: readonly Word[];
  /** "street" for "st", and so on. Undefined where the text does not say. */
  readonly type: string | undefined;
  readonly house: string | undefined;
}

const TYPES: readonly (readonly [string, RegExp])[] = [
  ["street", /^(st|street|ул|улиц.)$/],
  ["road", /^(rd|road|шоссе|тракт)$/],
  ["avenue", /^(ave?|avenue|пркт|просп.*)$/],
  ["lane", /^(ln|lane|пер|переул.+)$/],
  ["boulevard", /^(blvd|boulevard|бульвар.?)$/],
  ["square", /^(sq|square|пл|площад.)$/],
  ["embankment", /^наб/],
];
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const ON = set("on at на по");
const NEAR = set("near off by around рядом возле около у напротив недалеко");
/** Without "on" before them, only these make a street of the word before: "test drive" and "bowling lane" are none. */
const PLAIN_TYPES = set("street st road rd avenue ave blvd boulevard");
const NO_PART_OF_NAME = set("д дом n s e w nw ne sw se north south east west the им имени");
/** A surname in the genitive, an adjective from a place, or one of the usual nouns. */
const RUSSIAN_NAME =
  /^(?!(?:рус|англий|немец|француз|китай|итальян|япон|корей|дет|муж|жен|город|мор|бензин|газ)|машин|резин|магазин|карантин|глубин|ширин|длин|половин|свинин|дрова|калина|малина|корзин|витрин)(?:.{2,}(?:ова|ева|ина|ына|ского|цкого|кого|стого|ской|ском|цком|цкой|ская|цкая)|(?:лубя|пречисте|срете|орды|поля|тага|фонта|ильи)нке|(?:петро|покро|шаболо|дмитро)вке|мира|победы|свободы|труда|арбате?|революции|строителей|маркса|энгельса|гоголя|абая|октября|марта|мая|садовой|лесной|школьной|центральной|молодежной|красном|красной)$/;
const METRO =
  /(?:метро|м\.|(?:(?<= у )|(?<=рядом с )|(?<=возле ))м(?= )) ?((?!недор|дешев|кругл|рядом)[а-я][а-я-]{3,}(?: (?!в |на |с |рядом|кругл|недор|дешев)[а-я]{3,})?)|(?:near|by|at|next to) (?:the )?([a-z' ]+?) (?:tube|metro|subway|underground|station)\b/;

export function streetConstraints(query: readonly Word[], text: string, vocabulary: Vocabulary): Constraint[] {
  const isOurs = (word: Word): boolean =>
    vocabulary.withoutFiller([word]).length === 0 || vocabulary.kinds.namedIn([word]).length > 0;
  const constraint = (words: readonly Word[], check: Constraint["check"]): Constraint[] => [
    { kind: "street", asked: { code: "street", stated: words.map((word) => word.text).join(" ") }, words, check },
  ];
  const [, russian, english] = METRO.exec(text) ?? [];
  const station = wordsOf(russian ?? english ?? "").filter(
    (word, at) =>
      at === 0 ||
      english ||
      !vocabulary.stems.has(word.stem) ||
      (!isOurs(word) && vocabulary.places.mentionedIn([word]).length === 0),
  );
  if (station.length > 0 && !station.every(isOurs) && !/^(train|bus|railway|gas|petrol|police)$/.test(english ?? "")) {
    const marks = query.filter((word) => /^(метро|м|станци.|tube|metro|subway|underground|station)$/.test(word.text));
    return constraint(
      query.filter((word) => marks.includes(word) || station.includes(word)),
      ({ lines }) => checkStation(station, lines),
    );
  }
  const found = streetIn(query, isOurs, vocabulary);
  if (!found) return [];
  // A square and a corner have several streets, and «на Таганке» names a whole quarter.
  const isNearby =
    found.type === "square" ||
    /^(and|и)$/.test(query[found.start - 1]?.text ?? "") ||
    /нке$/.test(found.name[0]?.text ?? "") ||
    NEAR.has(query[found.start - 1]?.text ?? "") ||
    NEAR.has(query[found.start - 2]?.text ?? "");
  return constraint(query.slice(found.start, found.end), ({ lines }) => {
    const compliance = checkStreet(found, linesWith(lines, "address"));
    if (compliance?.holds) return compliance;
    const station = found.type === undefined ? checkStation(found.name, lines) : null;
    return station?.holds && (station.line?.field.role !== "address" || /метро|м\./.test(station.line.text))
      ? station
      : isNearby
        ? null
        : compliance;
  });
}

function streetIn(
  query: readonly Word[],
  isOurs: (word: Word) => boolean,
  vocabulary: Vocabulary,
): (Street & { start: number; end: number }) | undefined {
  const textAt = (at: number): string => query[at]?.text ?? "";
  const isHouse = (at: number): boolean =>
    /^\d{1,5}[a-zа-я]?$/.test(textAt(at)) && !/^(час|руб|р$|тыс|ч$|hour|am$|pm$|7$)/.test(textAt(at + 1));
  const isName = (at: number): boolean =>
    query[at] !== undefined && !isOurs(query[at] as Word) && !STREET.has(textAt(at)) && !ON.has(textAt(at));
  const russian = (start: number, name: readonly Word[], type: string | undefined, after: number) => {
    const house = /^(д|дом)$/.test(textAt(after)) ? after + 1 : after;
    return {
      start,
      name,
      type,
      house: isHouse(house) ? textAt(house) : undefined,
      end: isHouse(house) ? house + 1 : after,
    };
  };
  const marker = query.findLastIndex(
    ({ text }, at) => STREET.has(text) && !/^(food|art|bike|dance|parking|view)$/.test(textAt(at + 1)),
  );
  const type = typeOf(textAt(marker));
  if (marker >= 0 && /[а-я]/.test(textAt(marker))) {
    if (/(ая|ой|ий|ый|ом|ое|ей)$/.test(textAt(marker - 1)) && isName(marker - 1))
      return russian(marker - 1, query.slice(marker - 1, marker), type, marker + 1);
    // «Пр-т» comes apart into two words.
    const name = textAt(marker + 1) === "т" ? marker + 2 : marker + 1;
    // «Улица Карла Маркса», «улица 8 Марта».
    const end = name + (isName(name + 1) && RUSSIAN_NAME.test(textAt(name + 1)) ? 2 : 1);
    // «На набережной Волги» is by a river.
    const isRiverside = type === "embankment" && !RUSSIAN_NAME.test(textAt(end - 1)) && !isHouse(end);
    if (isName(name) && !isRiverside && !/^(с|от|до|\d+)$/.test(textAt(end - 1)))
      return russian(marker, query.slice(name, end), type, end);
  } else if (
    marker > 0 &&
    isName(marker - 1) &&
    !(
      textAt(marker) === "st" &&
      isName(marker + 1) &&
      vocabulary.places.mentionedIn(query.slice(marker + 1))[0]?.start !== 0
    )
  ) {
    const opening = [2, 3, 4].map((back) => marker - back).find((at) => ON.has(textAt(at)) || isHouse(at));
    // "Mexican street tacos" and "emergency road service" go on to name the thing that is wanted.
    const goesOn =
      /^(street|road)$/.test(textAt(marker)) &&
      isName(marker + 1) &&
      !isHouse(marker + 1) &&
      vocabulary.places.mentionedIn(query.slice(marker + 1))[0]?.start !== 0;
    if (
      opening !== undefined ||
      (PLAIN_TYPES.has(textAt(marker)) && !goesOn && !/^(off|high)$/.test(textAt(marker - 1)))
    ) {
      const first = opening === undefined ? marker - 1 : opening + 1;
      const house = isHouse(first - 1) ? textAt(first - 1) : undefined;
      return { start: house ? first - 1 : first, end: marker + 1, name: query.slice(first, marker), type, house };
    }
  }
  for (const at of query.keys()) {
    const [isIntroduced, hasLongName] = [ON.has(textAt(at - 1)), ON.has(textAt(at - 2)) && isName(at - 1)];
    const endsHere =
      isHouse(at + 1) || !isName(at + 1) || vocabulary.places.mentionedIn(query.slice(at + 1))[0]?.start === 0;
    const isStreet =
      textAt(at) === "broadway"
        ? isIntroduced || isHouse(at - 1)
        : RUSSIAN_NAME.test(textAt(at)) && (isIntroduced || hasLongName || isHouse(at + 1));
    if (isStreet && endsHere && !vocabulary.kinds.offering(query.slice(at, at + 1)).length)
      return russian(hasLongName && !isIntroduced ? at - 1 : at, query.slice(at, at + 1), undefined, at + 1);
  }
  return undefined;
}

function typeOf(text: string): string | undefined {
  return TYPES.find(([, pattern]) => pattern.test(text))?.[0];
}

/** North Main Street is not South Main Street. */
function sideOf(name: readonly Word[]): string | undefined {
  return name.slice(0, -1).find(({ text }) => /^([nsew]|north|south|east|west)$/.test(text))?.text[0];
}

function checkStreet(asked: Street, addresses: readonly Line[]): Compliance | null {
  const streets = addresses.flatMap((line) => streetsIn(line.text).map((street) => ({ ...street, line })));
  const numberOf = ({ text }: Word): number => ORDINALS.indexOf(text) + 1 || Number.parseInt(text, 10);
  const isAlike = (a: Word, b: Word): boolean => likeness(a, b) >= 0.9 || numberOf(a) === numberOf(b);
  const wanted = asked.name.filter(({ text }, _, all) => all.length === 1 || !NO_PART_OF_NAME.has(text)).slice(-2);
  const same = streets.find(
    ({ name, type = asked.type }) =>
      (asked.type ?? type) === type &&
      (sideOf(asked.name) ?? sideOf(name)) === (sideOf(name) ?? sideOf(asked.name)) &&
      wanted.every((word) => name.some((own) => isAlike(word, own))),
  );
  if (!same) return broken(streets[0]?.line);
  if (asked.house === undefined || same.house === undefined) return asked.house ? null : kept(same.line);
  return { holds: Number.parseInt(asked.house, 10) === Number.parseInt(same.house, 10), line: same.line };
}

/** The parts of an address that have a word for a street, or a name and a house. */
function streetsIn(address: string): Street[] {
  const parts = fold(address)
    .replace(/пр-к?т/g, "проспект")
    .replace(/б-р/g, "бульвар")
    .split(",")
    .map(wordsOf);
  const isHouse = ({ text }: Word): boolean => /^\d{1,5}(?:[a-zа-я]|[кс]\d+)?$/.test(text);
  return parts.flatMap((words, at) => {
    const marker = words.findLast(({ text }) => STREET.has(text));
    const next = parts[at + 1]?.filter(({ text }) => !/^(д|дом)$/.test(text))[0];
    const house =
      /[а-я]/.test(address) && next && isHouse(next)
        ? next
        : [words[0], words.at(-1), ...words].find((word) => word && isHouse(word));
    const name = words.filter((word) => word !== marker && word !== house);
    const isCode = house !== undefined && house !== words[0] && house.text.length > 3;
    const isStreet =
      marker !== undefined ||
      (house !== undefined &&
        !isCode &&
        name.some(({ text }) => text.length > 3 && !/^(корп|этаж|офис|стро|suite|floor|unit)/.test(text)));
    return isStreet && name.length > 0 ? { name, type: marker && typeOf(marker.text), house: house?.text } : [];
  });
}

/** Broken only by a card that names its stations, and not this one. */
function checkStation(station: readonly Word[], lines: readonly Line[]): Compliance | null {
  const isStations = ({ field, text }: Line): boolean =>
    /metro|subway|tube|station|метро/.test(keyOf(field.name)) ||
    (field.role !== "reviews" &&
      /(?<![а-я])(метро|м\.) ?[«"]?[а-я]{4}|\b(tube|station)\b/.test(fold(text)) &&
      field.role !== "rubric");
  const names = (line: Line): boolean => station.every((word) => line.words.some((own) => likeness(word, own) >= 0.9));
  const mentions = lines.filter((line) => names(line) && (isStations(line) || /метро/.test(fold(line.text))));
  const stations = lines.filter(
    (line) =>
      isStations(line) && line.field.role !== "name" && !/\b(the|a) (\w+ )?(tube|station)\b/.test(fold(line.text)),
  );
  return kept(mentions[0]) ?? broken(stations[0]) ?? kept(linesWith(lines, "address").find(names));
}
