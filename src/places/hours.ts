import zoneAt from "@photostructure/tz-lookup";
import { DateTime } from "luxon";
import OpeningHours from "opening_hours";
import { InputError } from "../errors.ts";
import { groupBy } from "../group-by.ts";
import { minutesOf } from "../judge/parse/constraints/opening-hours.ts";
import { fold } from "../text/words.ts";
import { isPlaced, type Place } from "./place.ts";

export type Openness = "yes" | "no" | "unknown";

const WEEKDAYS = [
  /^(mo|mon|monday|пн|пон|понедельник)$/,
  /^(tu|tues?|tuesday|вт|вторник)$/,
  /^(we|wed|wednesday|ср|сред[ау])$/,
  /^(th|thu|thurs?|thursday|чт|четверг)$/,
  /^(fr|fri|friday|пт|пятниц[ау])$/,
  /^(sa|sat|saturday|сб|суббот[ау])$/,
  /^(su|sun|sunday|вс|воскресенье)$/,
];
/** The library would read "9-5", "Mo-Fr" or "2026" as some schedule, and with confidence. */
const STATES_TIMES = /\d[:.]\d\d|\d ?[ap]m|24\/7|sun(rise|set)|dawn|dusk|^(closed|off)$/i;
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
  const text = inOsmSyntax(hours ?? "");
  if (text !== "PH" && !STATES_TIMES.test(text)) return "unknown";
  // It reads the coordinates only if they are text, though its types say numbers.
  const where = { lat: `${place?.lat ?? 0}`, lon: `${place?.lon ?? 0}`, address: { country_code: country, state: "" } };
  try {
    const schedule = new OpeningHours(text, where as never);
    return schedule.getUnknown(date) ? "unknown" : schedule.getState(date) ? "yes" : "no";
  } catch {
    return "unknown";
  }
}

/** Cards are written by people, for people. */
function inOsmSyntax(hours: string): string {
  return hours
    .replace(/^(ежедневно|daily),? /i, "")
    .replace(/^(круглосуточно|24 ?(часа|ч|h|hours))\.?$/i, "24/7")
    .replace(
      /(?<![\d:.])(?:(?:с|from) )?(\d\d?)(:\d\d)?(?: до | to | ?[-–] ?(?=\d\d(?:$|[,;])))(\d\d?)(:\d\d)?(?![\d:.]| ?[ap]m)/gi,
      (whole, from: string, minutes = ":00", to: string, lastMinutes: string | undefined) =>
        lastMinutes || Number(to) > Number(from) ? `${from}${minutes}-${to}${lastMinutes ?? ":00"}` : whole,
    );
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
  const weekday = WEEKDAYS.findIndex((pattern) => pattern.test(day)) + 1;
  const toWeekday = (weekday - local.weekday + 7) % 7 || (/next|следующ/i.test(asked) ? 7 : 0);
  const ahead = DAYS_AHEAD.get(day) ?? (weekday > 0 ? toWeekday : undefined);
  const hours = minutesOf(hour, "0", half === "дня" ? "pm" : half) / 60;
  if (ahead !== undefined && (minute ?? half) && hours <= 24 && Number(minute ?? 0) < 60)
    return local.plus({ days: ahead }).set({ hour: hours, minute: Number(minute ?? 0) });
  throw new InputError(
    `Cannot read "${asked}" as a day and a time. Write "Sunday 21:00", "tomorrow 09:30", 2026-03-15T21:00 or now.`,
  );
}
