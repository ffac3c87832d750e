import type { File } from "../../agent/files.ts";
import { InputError } from "../../errors.ts";
import { type Cells, isCells } from "../../formats/cells.ts";
import { readTable } from "../../formats/read/table.ts";
import { keyOf, roleOf } from "../../pairs/names.ts";
import { PART_NAMES } from "../../pairs/usual-names.ts";
import type { Place, Tags } from "../place.ts";
import type { Read } from "./read.ts";

const LON = /^(lon|lng|long|longitude|долгота)$/;
const LAT = /^(lat|latitude|широта)$/;
const TAG_OF_ROLE: Readonly<Record<string, string>> = {
  name: "name",
  rubric: "rubric",
  address: "address",
  hours: "opening_hours",
  reviews: "reviews",
  prices: "prices",
};
const PROBLEMS_TOLD = 3;

/** A table of cards, or of pairs: a card that stands under several queries is one place. */
export async function readCards({ name, path }: File, signal: AbortSignal): Promise<Read> {
  const notes = new Set<string>();
  const places = new Map<string, Place>();
  const problems: string[] = [];
  const isKnownColumn = (column: string): boolean =>
    [LON, LAT].some((names) => names.test(keyOf(column))) || (roleOf(column) ?? "") in TAG_OF_ROLE;
  for await (const row of readTable(path, {}, { name, isKnownColumn, note: (note) => notes.add(note) })) {
    signal.throwIfAborted();
    const place = "problem" in row ? row.problem : placeIn(row.cells);
    if (typeof place === "string") problems.push(`${name}, ${row.place}: ${place}`);
    else
      places.set(JSON.stringify([place.id || place.tags, place.lon, place.lat]), {
        ...place,
        id: place.id || `${name.replace(/\.\w+$/, "")}-${row.place.replace(/\D+/, "")}`,
      });
  }
  if (problems.length > 0 && places.size === 0) throw new InputError(`Nothing was imported. ${problems[0]}`);
  const lost =
    problems.length > 0
      ? [`${problems.length} rows could not be read, and were left out.`, ...problems.slice(0, PROBLEMS_TOLD)]
      : [];
  return {
    places: [...places.values()],
    areas: [],
    covers: null,
    cutOff: null,
    isOsm: false,
    lost: problems.length,
    notes: [...notes, ...lost],
  };
}

function placeIn(cells: Cells): Place | string {
  const texts = flattened(cells);
  const [lon = null, lat = null] = [LON, LAT].map((names) => {
    const text = texts.find(([column]) => names.test(keyOf(column.replace(/.*\./, ""))))?.[1];
    return text === undefined ? null : Number(text.replace(",", "."));
  });
  if ((lon === null) !== (lat === null)) return "it has only one of longitude and latitude. Give both, or neither.";
  if (!(Math.abs(lon ?? 0) <= 180 && Math.abs(lat ?? 0) <= 90))
    return "its position is not on the Earth. Write decimal degrees, and check which is the latitude.";
  const tags = tagsOf(cells);
  if (!tags.name && !tags.rubric && !tags.amenity && !tags.shop)
    return `it has no name and no rubric. Call a column so; they are: ${Object.keys(cells).join(", ")}.`;
  const id = PART_NAMES.id.flatMap((key) => texts.filter(([column]) => keyOf(column) === key))[0]?.[1] ?? "";
  return { id, lon, lat, tags };
}

/** A card's fields under the names that OpenStreetMap's tags have. Queries, labels and ids stay out. */
export function tagsOf(cells: Cells): Tags {
  const tags = new Map<string, string>();
  for (const [column, text] of flattened(cells)) {
    const [role, key] = [roleOf(column), keyOf(column)];
    if (role === null || PART_NAMES.query.includes(key) || LON.test(key) || LAT.test(key)) continue;
    const tag = column.includes(":") ? column : (TAG_OF_ROLE[role] ?? column);
    tags.set(tag, tags.has(tag) ? `${tags.get(tag)}${role === "address" ? "," : ";"} ${text}` : text);
  }
  return Object.fromEntries(tags);
}

export function flattened(cells: Cells, prefix = ""): [column: string, text: string][] {
  const textOf = (value: unknown): string =>
    Array.isArray(value)
      ? value.map(textOf).join(" | ")
      : isCells(value)
        ? Object.values(value).map(textOf).join(", ")
        : String(value ?? "").trim();
  return Object.entries(cells).flatMap(([name, value]): [string, string][] =>
    isCells(value) ? flattened(value, `${prefix}${name}.`) : textOf(value) ? [[prefix + name, textOf(value)]] : [],
  );
}
