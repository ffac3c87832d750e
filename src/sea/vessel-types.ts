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
const RUSSIAN = {
  рыб: "fishing",
  промысл: "fishing",
  букс: "tug",
  груз: "cargo",
  сухогруз: "cargo",
  танкер: "tanker",
  пассаж: "passenger",
};

/** A type as a file gives it, in words. Null where it says nothing. */
export function vesselTypeOf(stated: string | null): string | null {
  if (stated === null || !/^\d+(\.0+)?$/.test(stated)) return stated;
  const code = Number(stated);
  const isIt = (codes: number | readonly [number, number]): boolean =>
    typeof codes === "number" ? codes === code : code >= codes[0] && code <= codes[1];
  return code === 0 ? null : (CODES.find(([, ...codes]) => codes.some(isIt))?.[0] ?? "Other");
}

export function isOfType(type: string | null | undefined, wanted: string): boolean {
  const word = fold(wanted).replace(/ (vessel|boat|ship)s?$|s$/, "");
  const english = Object.entries(RUSSIAN).find(([start]) => word.startsWith(start))?.[1] ?? word;
  return [word, english].some((start) => fold(type ?? "").startsWith(start));
}
