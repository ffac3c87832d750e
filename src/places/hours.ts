import zoneAt from "@photostructure/tz-lookup";
import { DateTime } from "luxon";
import OpeningHours from "opening_hours";
import { InputError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { fold } from "../text/words.ts";
import { isPlaced, type Place } from "./place.ts";

export type Openness = "yes" | "no" | "unknown";

const WEEKDAYS = [
  /^(mo|пн|пон)/,
  /^(tu|вт)/,
  /^(we|ср)/,
  /^(th|чт|чет)/,
  /^(fr|пт|пят)/,
  /^(sa|сб|суб)/,
  /^(su|вс|воск)/,
];
const DAYS_AHEAD = new Map(Object.entries({ "": 0, today: 0, сегодня: 0, tomorrow: 1, завтра: 1, послезавтра: 2 }));
/** The library needs some country's holidays, and is given those of one that is at work that day. */
const COUNTRIES = ["de", "us", "ru", "br", "cn", "il", "jp"];

/** Whether each place is open, by the clock where it stands; and the moments that this was taken to mean. */
export function opennessAt(
  places: readonly Place[],
  asked: string,
  now: Date,
): { open: Map<Place, Openness>; moments: string[] } {
  momentOf(asked, now, "UTC");
  const open = new Map<Place, Openness>();
  const moments: string[] = [];
  for (const [zone, own] of groupBy(places, (place) => (isPlaced(place) ? zoneAt(place.lat, place.lon) : undefined))) {
    const moment = momentOf(asked, now, zone ?? "UTC");
    // With no position there is no zone, and so only a time of the clock can be tested.
    const isTestable = zone !== undefined || !/^(now|сейчас)$|\d(z|[+-]\d\d:\d\d)$/i.test(asked.trim());
    moments.push(`${moment.setLocale("en").toFormat("cccc yyyy-MM-dd HH:mm")} (${zone ?? "local time"})`);
    inZone(zone ?? "UTC", () => {
      const date = new Date(moment.year, moment.month - 1, moment.day, moment.hour, moment.minute);
      const isHoliday = (country: string): boolean =>
        [0, 1].some((days) => stateOf("PH", country, new Date(date.getTime() - days * 86_400_000)) !== "no");
      const country = COUNTRIES.find((one) => !isHoliday(one)) ?? "de";
      for (const place of own)
        open.set(place, isTestable ? stateOf(place.tags.opening_hours, country, date, place) : "unknown");
    });
  }
  return { open, moments };
}

function stateOf(hours: string | undefined, country: string, date: Date, place?: Place): Openness {
  if (hours === undefined) return "unknown";
  // It reads the coordinates only if they are text, though its types say numbers.
  const where = { lat: `${place?.lat ?? 0}`, lon: `${place?.lon ?? 0}`, address: { country_code: country, state: "" } };
  try {
    const schedule = new OpeningHours(
      hours.replace(/^(ежедневно,? |daily,? )?круглосуточно$/i, "24/7").replace(/^(ежедневно|daily),? /i, ""),
      where as never,
    );
    return schedule.getUnknown(date) ? "unknown" : schedule.getState(date) ? "yes" : "no";
  } catch {
    return "unknown";
  }
}

/** The library knows only the process's own zone. Nothing else runs before it is put back. */
function inZone(zone: string, work: () => void): void {
  const own = process.env.TZ;
  process.env.TZ = zone;
  try {
    work();
  } finally {
    if (own === undefined) delete process.env.TZ;
    else process.env.TZ = own;
  }
}

/** A weekday is the next such day, today included. */
function momentOf(asked: string, now: Date, zone: string): DateTime {
  const local = DateTime.fromJSDate(now, { zone });
  const text = fold(asked)
    .replace(/(^| )(on|at|next|this|во?)(?= )|,/g, "")
    .trim();
  if (text === "now" || text === "сейчас") return local;
  const dated = DateTime.fromISO(
    asked
      .trim()
      .replace(/ +/, "T")
      .replace(/T(\d):/, "T0$1:"),
    { zone },
  );
  if (/^\d{4}-\d\d-\d\d[T ]+\d/.test(asked.trim()) && dated.isValid) return dated;

  const [, day = "", hour, minute, half] = /^(\p{L}*) *(\d\d?)(?:[:.](\d\d))? ?(am|pm)?$/u.exec(text) ?? [];
  const weekday = WEEKDAYS.findIndex((pattern) => pattern.test(day)) + 1;
  const ahead = DAYS_AHEAD.get(day) ?? (weekday > 0 ? (weekday - local.weekday + 7) % 7 : undefined);
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  if (ahead !== undefined && (minute ?? half) && hours <= 24 && Number(minute ?? 0) < 60)
    return local.plus({ days: ahead }).set({ hour: hours, minute: Number(minute ?? 0) });
  throw new InputError(
    `Cannot read "${asked}" as a day and a time. Write "Sunday 21:00", "tomorrow 09:30", 2026-03-15T21:00 or now.`,
  );
}
