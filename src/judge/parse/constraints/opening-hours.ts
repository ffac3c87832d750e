import { fold } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import { anyOf } from "./patterns.ts";

export const DAY = 24 * 60;

/** In minutes. It may run past midnight. */
export interface Span {
  readonly opens: number;
  readonly length: number;
}

export const ALWAYS = anyOf(
  /(?<!не )круглосуточ[а-я]*/,
  /круглые сутки/,
  /a?round[ -]the[ -]clock/,
  /(?<!\d)24 ?[/xх] ?7(?!\d)/,
  // «За 24 часа» is a deadline.
  /(?<!(?:за|через|течение|within|in) |[\d:.])24[ -]?(?:час[а-я]*|ч|hours?|hrs?|h)(?![a-zа-я])/,
);
const RANGE = /(?<![\d:.])(\d\d?)(?:[:.](\d\d))? ?(am|pm)? ?(?:[-–—]|до|to) ?(\d\d?)(?:[:.](\d\d))? ?(am|pm)?(?!\d)/g;
const BREAK = /(?:обед|перерыв|lunch|break)[^,;]{0,40}/g;
const OPENS_WITH_HOURS =
  /^(?:режим работы|часы работы|график работы|работа[ею][мт]|открыт[оаы]?|open|hours):? (?:ежедневно |daily )?(?:с |from |\d\d?:\d\d|\d\d? ?am)/;

/** Whether the line is there to give the opening hours, as against a review that happens to have numbers. */
export function statesHours(line: Line): boolean {
  return line.field.role === "hours" || OPENS_WITH_HOURS.test(fold(line.text));
}

export function spansIn(line: Line): Span[] {
  const text = fold(line.text).replace(BREAK, "");
  if (ALWAYS.test(text)) return [{ opens: 0, length: DAY }];
  return [...text.matchAll(RANGE)].map(([, hour, minute, half, lastHour, lastMinute, lastHalf]) => {
    // English "9-5" ends in the afternoon.
    const isAfternoon =
      !/[а-я]/.test(text) &&
      !lastMinute &&
      /^[1-9]$/.test(lastHour ?? "") &&
      Number(lastHour) <= Number(hour) &&
      Number(hour) < 12;
    const closes = minutesOf(lastHour, lastMinute, lastHalf ?? (isAfternoon ? "pm" : ""));
    // In "5-11pm" the "pm" is for both ends; in "9-5pm" it cannot be.
    const isShared = !half && lastHalf === "pm" && minutesOf(hour, minute, "pm") < closes;
    const opens = minutesOf(hour, minute, isShared ? "pm" : half);
    return { opens, length: (closes - opens + DAY) % DAY || DAY };
  });
}

export function minutesOf(hour = "0", minute = "0", half = ""): number {
  const isEvening = half === "pm" || half === "вечера" || (half === "ночи" && /^1[01]$/.test(hour));
  return ((half === "" ? Number(hour) : Number(hour) % 12) + (isEvening ? 12 : 0)) * 60 + Number(minute);
}
