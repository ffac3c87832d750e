import { fold, wordsOf } from "../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import { broken, type Constraint, type Finding, kept } from "./constraint.ts";

const DAY = 24 * 60;
const ALWAYS =
  /(?<!не )круглосуточ[а-я]*|круглые сутки|(?<!(?:за|через|течение|within|in) )(?<![\d:.])24[ -]?(?:\/ ?7|(?:час[а-я]*|ч|hours?|hrs?|h)(?![a-zа-я]))|a?round[ -]the[ -]clock/;
const AT_NIGHT = /(?<![а-я])(?:работа[а-я]+ )?ночью|open (?:at night|all night|late)|late[ -]night/;
const AT_TIME =
  /(?:(?:работа|открыт)[а-я]* (до|после|в|с)|open (until|till|after|at|from)|(до|после)(?= \d\d?:\d\d| \d\d? (?:вечера|ночи|утра))) (\d\d?)(?:[:.](\d\d))? ?(am|pm|утра|вечера|ночи)?(?![\dа-яa-z])/;
const RANGE = /(?<![\d:.])(\d\d?)(?:[:.](\d\d))? ?(am|pm)? ?(?:[-–—]|до|to) ?(\d\d?)(?:[:.](\d\d))? ?(am|pm)?(?!\d)/g;
const STATES_HOURS =
  /^(?:режим работы|часы работы|график работы|работа[ею][мт]|открыт[оаы]?|open|hours):? (?:ежедневно |daily )?(?:с |from |\d\d?:\d\d|\d\d? ?am)/;
const ON_SUNDAY = /(?:работа|открыт)[а-я]* (?:в|по) воскресень[а-я]*|без выходных|open (?:on )?sundays?/;
const EVERY_DAY = /ежедневно|без выходных|daily|every day|24\/7|(?:пн|mon?)[-–](?:вс|sun?)/;
const SHUT_ON_SUNDAY =
  /(?:вс|воскресенье|sun(?:day)?s?|su)\W+(?:выходной|закрыто|closed|off)|closed (?:on )?sun|^(?:пн|mon?)[-–](?:пт|сб|fri?|sat?)[^a-zа-я]*$/;

/** Round the clock, at night, at a stated time, or on Sunday. The query is folded. */
export function hoursConstraints(query: string): Constraint[] {
  const constraint = (stated: string, asked: string, check: Constraint["check"]): Constraint[] => [
    { kind: "hours", asked, words: wordsOf(stated), check },
  ];
  const always = ALWAYS.exec(query);
  if (always)
    return constraint(always[0], "a place open round the clock", (lines) =>
      checkOpen(lines, ({ length }) => length >= DAY - 1),
    );

  const time = AT_TIME.exec(query);
  if (time) {
    const [stated, russian, english, bare, hour, minute, half] = time;
    // Open "until 23" is open at 22:59.
    const at = minutesOf(hour, minute, half) - (/до|till|until/.test(russian ?? english ?? bare ?? "") ? 1 : 0);
    return constraint(stated, `a place that is «${stated.trim()}»`, (lines) => checkOpen(lines, includes(at)));
  }
  const night = AT_NIGHT.exec(query);
  if (night) return constraint(night[0], "a place open at night", (lines) => checkOpen(lines, includes(23 * 60)));

  const sunday = ON_SUNDAY.exec(query);
  return sunday ? constraint(sunday[0], "a place open on Sunday", checkSunday) : [];
}

/** In minutes. It may run past midnight. */
interface Span {
  readonly opens: number;
  readonly length: number;
}

function includes(minute: number): (span: Span) => boolean {
  return ({ opens, length }) => (minute - opens + DAY) % DAY < length;
}

/** Stated hours outrank a mention in a review. Days are not told apart: the best day counts. */
function checkOpen(lines: readonly Line[], suffices: (span: Span) => boolean): Finding | null {
  const saysAlways = (line: Line): boolean => ALWAYS.test(fold(line.text));
  const stated = lines.filter((line) => line.field.role === "hours" || STATES_HOURS.test(fold(line.text)));
  return (
    kept(stated.find((line) => saysAlways(line) || spansIn(line).some(suffices))) ??
    broken(stated.find((line) => spansIn(line).length > 0)) ??
    kept(lines.find(saysAlways))
  );
}

function checkSunday(lines: readonly Line[]): Finding | null {
  const stated = linesWith(lines, "hours");
  const saying = (pattern: RegExp): Line | undefined => stated.find((line) => pattern.test(fold(line.text)));
  return kept(saying(EVERY_DAY)) ?? broken(stated.length === 1 ? saying(SHUT_ON_SUNDAY) : undefined);
}

function spansIn(line: Line): Span[] {
  return [...fold(line.text).matchAll(RANGE)].map(([, hour, minute, half, lastHour, lastMinute, lastHalf]) => {
    const opens = minutesOf(hour, minute, half);
    return { opens, length: (minutesOf(lastHour, lastMinute, lastHalf) - opens + DAY) % DAY || DAY };
  });
}

function minutesOf(hour = "0", minute = "0", half = ""): number {
  const isEvening = half === "pm" || half === "вечера" || (half === "ночи" && /^1[01]$/.test(hour));
  return ((half === "" ? Number(hour) : Number(hour) % 12) + (isEvening ? 12 : 0)) * 60 + Number(minute);
}
