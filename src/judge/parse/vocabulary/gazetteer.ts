// The world's towns and countries, from GeoNames. scripts/make-towns.ts writes the file.
import { metresBetween } from "../../../geo/distance.ts";
import { packagePath } from "../../../package-path.ts";
import { memoise } from "../../../text/memoise.ts";
import { SortedFile } from "../../../text/sorted-file.ts";

export const TOWNS_FILE = packagePath("vocabulary/towns.tsv");

export interface Point {
  readonly lat: number;
  readonly lon: number;
}

export interface Town extends Point {
  readonly population: number;
}

/** A town or a country, under one of its names. */
export interface Listing {
  readonly name: string;
  /** Of the country, then after a dot of the region, as in "US.TX". */
  readonly code: string;
  readonly town: Town | undefined;
  /** Whether the name is also an everyday word, whether it is a second name, and whether it is in an oblique case. */
  readonly isWord: boolean;
  readonly isAlias: boolean;
  readonly isDeclined: boolean;
}

const file = new SortedFile(TOWNS_FILE);

/** The largest first. */
export const listingsOf = memoise((key: string): Listing[] => {
  const listings = file.rowsOf(key).map(([name = "", code = "", lat, lon, thousands, marks = ""]) => ({
    ...{
      name,
      code,
      town: lat ? { lat: Number(lat), lon: Number(lon), population: 1000 * Number(thousands) } : undefined,
    },
    ...{ isWord: marks.includes("w"), isAlias: marks.includes("a"), isDeclined: marks.includes("d") },
  }));
  return listings.sort((a, b) => (b.town?.population ?? 0) - (a.town?.population ?? 0));
}, 50_000);

export const startsLongerName = memoise((key: string): boolean => file.hasKeyStarting(`${key} `), 50_000);

export function metresApart(a: Point, b: Point): number {
  return metresBetween(a.lon, a.lat, b.lon, b.lat);
}

/** In metres, by a town's usual density: 9 km for a million people, and 28 for ten million. */
export function radiusOf({ population }: Town): number {
  return 9 * Math.sqrt(population);
}
