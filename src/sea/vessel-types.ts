import { fold } from "../text/words.ts";

/** AIS ship types (ITU-R M.1371), and the four-digit groups of NOAA's older files. */
const CODES: readonly (readonly [string, ...(number | readonly [number, number])[]])[] = [
  ["Fishing", 30, 1001, 1002],
  ["Tug", 31, 32, 52, 1023, 1025],
  ["Dredging", 33],
  ["Military", 35, 1021],
  ["Sailing", 36],
  ["Pleasure", 37, 1019],
  ["High-speed craft", [40, 49]],
  ["Pilot", 50],
  ["Search and rescue", 51],
  ["Law enforcement", 55],
  ["Passenger", [60, 69], [1012, 1015]],
  ["Cargo", [70, 79], 1003, 1004, 1016],
  ["Tanker", [80, 89], 1017, 1024],
];
/** What files, services and people call each broad type. */
const FAMILIES: readonly RegExp[] = [
  /(?<!non.?|not )fishing|trawl|longlin|seine|gillnet|jigger|troller|pots and traps|pole and line|fixed gear|рыбол|рыбац|промысл|траулер|сейнер/,
  /\btug|towing|буксир/,
  /cargo|container|bulk|freight|груз|балкер|контейнер/,
  /tanker|танкер|наливн/,
  /passenger|ferr(y|ie)|cruise|пассаж|паром/,
  /pleasure|yacht|прогулочн|яхт/,
];
/** The words that ask for a whole family, where "trawler" asks only for trawlers. */
const BROAD =
  /^(fishing|рыбол|рыбац|промысл|tug|towing|буксир|cargo|груз|сухогруз|tanker|танкер|passenger|пассаж|pleasure)/;

/** A type as a file gives it, in words. Null where it says nothing. */
export function vesselTypeOf(stated: string | null): string | null {
  if (stated === null || !/^\d+(\.0+)?$/.test(stated)) return stated;
  const code = Number(stated);
  const isIt = (codes: number | readonly [number, number]): boolean =>
    typeof codes === "number" ? codes === code : code >= codes[0] && code <= codes[1];
  return code === 0 ? null : (CODES.find(([, ...codes]) => codes.some(isIt))?.[0] ?? "Other");
}

export function isOfType(type: string | null | undefined, wanted: string): boolean {
  const [stated = "", asked = ""] = [type ?? "", wanted].map((text) => fold(text).replace(/[\s_]+/g, " "));
  const word = asked.replace(/ (vessel|boat|ship)s?$|s$| суд\p{L}+$/u, "");
  const family = BROAD.test(word) ? FAMILIES.find((names) => names.test(word)) : undefined;
  return family ? family.test(stated) : ` ${stated}`.includes(` ${word}`);
}

/** So that a type which a source words in its own way is never dropped unseen. */
export function noteOnOtherTypes(leftOut: readonly (string | null)[]): string[] {
  const types = [...new Set(leftOut.filter((type) => type !== null))].sort();
  return types.length > 0 ? [`Left out, as of other types: ${types.join(", ")}.`] : [];
}
