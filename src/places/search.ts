import { captioned, type Output, type Row } from "../agent/command.ts";
import { InputError } from "../errors.ts";
import { metresBetween } from "../geo/distance.ts";
import { compoundsIn } from "../text/compounds.ts";
import { likeness, wordsOf } from "../text/words.ts";
import type { Atlas, Found } from "./atlas.ts";
import { categoryOf, hasTag, keyOfTag, kindNamesOf, nounStemOf, valueIn } from "./categories.ts";
import { addressIn, isPlaced, kindsOf, namesIn, type Place } from "./place.ts";
import { areaReach, type Centre, centreOf, circleReach, shortfallOf } from "./reach.ts";

export interface Search {
  readonly area?: string | undefined;
  readonly near?: string | undefined;
  readonly radius?: number | undefined;
  readonly category?: readonly string[] | undefined;
  readonly text?: string | undefined;
  readonly tag?: readonly string[] | undefined;
  readonly openAt?: string | undefined;
  readonly withClosed?: boolean | undefined;
}

export const DEFAULT_RADIUS = 500;
const OSM_CREDIT = "© OpenStreetMap contributors, ODbL";

/** A live `atlas` is asked only for the categories wanted. Named places to be near are always among the imported. */
export async function searchPlaces(
  search: Search,
  atlases: { atlas: Atlas; imported: Atlas },
  now: Date,
): Promise<Output> {
  const { atlas, imported } = atlases;
  const { category = [], tag = [], text, openAt } = search;
  if (search.radius !== undefined && search.near === undefined)
    throw new InputError("A radius needs a centre. Add near.");
  if (text !== undefined && wordsOf(text).length === 0)
    throw new InputError(`The text "${text}" has no word to look for. Give a word, or leave it out.`);
  const area = search.area === undefined ? undefined : await areaReach(atlas, search.area);
  const centre = search.near === undefined ? undefined : await centreOf(search.near, () => imported.places(undefined));
  const reaches = [area, centre && circleReach(centre, search.radius ?? DEFAULT_RADIUS)].filter(
    (one) => one !== undefined,
  );
  const box = reaches.at(-1)?.box;

  const selector =
    atlas !== imported && category.length > 0 ? category.flatMap((one) => categoryOf(one).selector) : undefined;
  const { places, sources } = await atlas.places(box, selector);
  const categories = category.map((one) => categoryOf(one, places));
  const isWanted = (place: Place): boolean =>
    (categories.length === 0 || categories.some(({ holds }) => holds(place))) &&
    tag.every((one) => hasTag(place.tags, one)) &&
    (text === undefined || hasText(place, text));
  const isWithin = (place: Place): boolean =>
    reaches.every(({ contains }) => isPlaced(place) && contains(place.lon, place.lat));
  const matching = places.filter((place) => isWithin(place) && isWanted(place));
  const hours = openAt === undefined ? undefined : (await import("./hours.ts")).opennessAt(matching, openAt, now);
  const all = matching.map((place) => rowOf(place, centre, hours?.open.get(place)));
  const tally = (open: string): number => all.filter((row) => row.open === open).length;

  const unplaced = box ? places.filter((place) => !isPlaced(place) && isWanted(place)).length : 0;
  const lacks = [
    box && shortfallOf(reaches, box, sources),
    unplaced > 0 && `${unplaced} more such places have no position, and may or may not be here.`,
    ...sources.map(({ name, lost }) => lost > 0 && `${lost} places of ${name} could not be imported.`),
  ].filter((note) => typeof note === "string");
  const untagged = tag
    .map(keyOfTag)
    .map((key) =>
      places.some(({ tags }) => valueIn(tags, key) !== undefined)
        ? `A place with no ${key} tag is left out, though it may qualify.`
        : `No place in this data has a ${key} tag at all, so this says nothing about it. Check the key, or search by text.`,
    );
  const where = reaches.length > 0 ? ` in ${reaches.map(({ name }) => name).join(" and ")}` : "";
  return {
    ...captioned(
      hours
        ? `${tally("yes")} open${where}, and ${tally("unknown")} whose hours are unknown`
        : `${all.length} ${all.length === 1 ? "place" : "places"}${where}`,
    ),
    rows: all.filter(({ open }) => open !== "no" || search.withClosed).sort(inOrder),
    complete: lacks.length === 0,
    notes: [
      ...(area?.notes ?? []),
      ...lacks,
      ...(box ? [] : ["No area was given, so these are all such places in the imported files, wherever those reach."]),
      ...untagged,
      ...(tally("unknown") > 0
        ? ["Where open is unknown, the hours are missing or unclear: the place may be open or closed."]
        : []),
      ...(hours && matching.some(({ tags }) => tags.opening_hours?.includes("PH"))
        ? ["The day is taken not to be a public holiday."]
        : []),
    ],
    about: {
      ...provenanceOf(sources),
      boundary: reaches.length > 0 ? Object.assign({}, ...reaches.toReversed().map(({ stated }) => stated)) : null,
      ...(categories.length > 0 && {
        category: categories.flatMap(({ selector, asked }) =>
          selector.length > 0 ? selector.map((all) => all.join("&")) : asked,
        ),
      }),
      ...(hours && {
        openAt: hours.moments.join("; ") || openAt,
        open: tally("yes"),
        unknown: tally("unknown"),
        closed: tally("no"),
      }),
    },
  };
}

function provenanceOf(sources: Found["sources"]): Row {
  const dated = sources.map(({ name, cutOff }) => `${cutOff ?? "not stated"}${sources.length > 1 ? ` (${name})` : ""}`);
  return {
    source: sources.map(({ name }) => name).join(", "),
    cutOff: dated.join(", "),
    ...(sources.some(({ isOsm }) => isOsm) && { credit: OSM_CREDIT }),
  };
}

/** Every word, in any form, among its names, kinds and other text. A tag that says yes counts by its key. */
function hasText({ tags }: Place, text: string): boolean {
  const values = Object.entries(tags).flatMap(([key, value]) =>
    value === "no" || /^(source|check_date|wiki)/.test(key) ? [] : value === "yes" ? key : value,
  );
  const wifi = values.includes("wlan") ? ["wifi wi-fi вайфай"] : [];
  const own = wordsOf([...values, ...wifi, ...kindNamesOf(tags)].join(" ").replaceAll("_", " "));
  const compounds = compoundsIn(wordsOf(text), own);
  return wordsOf(text).every(
    (word) =>
      compounds.has(word) ||
      own.some((other) => likeness(word, other) >= 0.9 || nounStemOf(word) === nounStemOf(other)),
  );
}

type PlaceRow = Row & {
  readonly id: string;
  readonly name: string | null;
  readonly open?: string;
  readonly metres?: number;
};

function rowOf(place: Place, centre: Centre | undefined, open: string | undefined): PlaceRow {
  const { id, lon, lat, tags } = place;
  const { name, opening_hours: hours = null, address, rubric, ...rest } = tags;
  return {
    id,
    name: namesIn(tags)[0] ?? null,
    category: kindsOf(tags)[0]?.replace(/^\w+=(?!yes$)/, "") ?? rubric ?? null,
    ...(open && { open }),
    ...(centre &&
      isPlaced(place) && { metres: Math.round(metresBetween(centre.lon, centre.lat, place.lon, place.lat)) }),
    ...{ hours, address: addressIn(tags), lon, lat, tags: rest },
  };
}

/** The open before the unknown, the near before the far, the named before the nameless. */
function inOrder(a: PlaceRow, b: PlaceRow): number {
  const first = (holds: (row: PlaceRow) => boolean): number => Number(holds(b)) - Number(holds(a));
  return (
    first(({ open }) => open === "yes") ||
    (a.metres ?? 0) - (b.metres ?? 0) ||
    first(({ name }) => name !== null) ||
    (a.name ?? a.id).localeCompare(b.name ?? b.id, "en")
  );
}
