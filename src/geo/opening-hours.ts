// The one reader of opening hours, for the judge and for places.
import { createRequire } from "node:module";
import type OpeningHours from "opening_hours";
import { memoise } from "../text/memoise.ts";
import { inOsmSyntax } from "./hours-syntax.ts";

export type Openness = "yes" | "no" | "unknown";

/** The library needs some country's holidays, and is given those of one that is at work that day. */
const COUNTRIES = ["de", "us", "ru", "br", "cn", "il", "jp"];

/** It takes longer to load than a verdict does, and most runs never need it. */
const library = memoise((): typeof OpeningHours => createRequire(import.meta.url)("opening_hours"), 1);

const scheduleOf = memoise((key: string): OpeningHours | null => {
  const [hours, country, lat, lon] = JSON.parse(key);
  try {
    // It reads the coordinates only if they are text, though its types say numbers.
    return new (library(0))(hours, {
      lat: `${lat}`,
      lon: `${lon}`,
      address: { country_code: country, state: "" },
    } as never);
  } catch {
    return null;
  }
}, 2000);

const countryAtWork = memoise((day: string): string => {
  const isHoliday = (country: string): boolean =>
    [0, 1].some((days) =>
      scheduleOf(JSON.stringify(["PH", country, 0, 0]))?.getState(new Date(Date.parse(day) - days * 86_400_000)),
    );
  return COUNTRIES.find((country) => !isHoliday(country)) ?? "de";
}, 100);

/** `date` is the time on the place's own clock, in this process's zone. The position only places sunrise and sunset. */
export function opennessOn(
  hours: string,
  date: Date,
  { lat = 0, lon = 0 }: { lat?: number | null; lon?: number | null } = {},
): Openness {
  const rules = inOsmSyntax(hours);
  if (rules === undefined) return "unknown";
  const country = /PH|SH/.test(rules) ? countryAtWork(date.toDateString()) : "de";
  const schedule = scheduleOf(
    JSON.stringify([rules, country, ...(/sun[rs]|dawn|dusk/.test(rules) ? [lat ?? 0, lon ?? 0] : [0, 0])]),
  );
  try {
    return !schedule || schedule.getUnknown(date) ? "unknown" : schedule.getState(date) ? "yes" : "no";
  } catch {
    return "unknown";
  }
}
