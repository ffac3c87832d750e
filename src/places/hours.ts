import zoneAt from "@photostructure/tz-lookup";
import { DateTime } from "luxon";
import { InputError } from "../errors.ts";
import { minutesOf, weekdayOf } from "../geo/hours-syntax.ts";
import { type Openness, opennessOn } from "../geo/opening-hours.ts";
import { groupBy } from "../group-by.ts";
import { fold } from "../text/words.ts";
import { isPlaced, type Place } from "./place.ts";

const DAYS_AHEAD = new Map(Object.entries({ "": 0, today: 0, сегодня: 0, tomorrow: 1, завтра: 1, послезавтра: 2 }));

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
      for (const place of own)
        open.set(place, isTestable ? opennessOn(place.tags.opening_hours ?? "", date, place) : "unknown");
    });
  }
  return { open, moments };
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

/** A weekday is the next such day, today included unless it is called "next". */
function momentOf(asked: string, now: Date, zone: string): DateTime {
  const local = DateTime.fromJSDate(now, { zone });
  const text = fold(asked)
    .replace(/(^| )(on|at|next|this|во?|следующ\p{L}+|эт\p{L}+)(?= )|,/gu, "")
    .trim();
  if (text === "now" || text === "сейчас") return local;
  const iso = asked
    .trim()
    .replace(/^(\d\d)\.(\d\d)\.(\d{4}),?( в)?/, "$3-$2-$1")
    .replace(/ +/, "T")
    .replace(/T(\d):/, "T0$1:");
  const dated = DateTime.fromISO(iso, { zone });
  if (/^\d{4}-\d\d-\d\dT\d/.test(iso) && dated.isValid) return dated;

  const [, day = "", hour, minute, half] =
    /^(\p{L}*) *(\d\d?)(?:[:.](\d\d))? ?(am|pm|утра|дня|вечера|ночи)?$/u.exec(text) ?? [];
  const weekday = (weekdayOf(day) ?? -1) + 1;
  const toWeekday = (weekday - local.weekday + 7) % 7 || (/next|следующ/i.test(asked) ? 7 : 0);
  const ahead = DAYS_AHEAD.get(day) ?? (weekday > 0 ? toWeekday : undefined);
  const hours = minutesOf(hour, "0", half) / 60;
  if (ahead !== undefined && (minute ?? half) && hours <= 24 && Number(minute ?? 0) < 60)
    return local.plus({ days: ahead }).set({ hour: hours, minute: Number(minute ?? 0) });
  throw new InputError(
    `Cannot read "${asked}" as a day and a time. Write "Sunday 21:00", "tomorrow 09:30", 2026-03-15T21:00 or now.`,
  );
}
