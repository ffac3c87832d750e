import { fold, wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { Asked } from "./asked.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";
import { ALWAYS, DAY, minutesOf, type Span, spansIn, statesHours } from "./opening-hours.ts";
import { anyOf } from "./patterns.ts";

const AT_TIME = new RegExp(
  anyOf(
    /(?:работа|открыт)[а-я]* (?:до|после|в|с)/,
    /open (?:until|till|after|at|from)/,
    /(?:до|после)(?= \d\d?:\d\d| \d\d? (?:вечера|ночи|утра)| 2[1-3]$)/,
  ).source + / (\d\d?)(?:[:.](\d\d))? ?(am|pm|утра|вечера|ночи)?(?![\dа-яa-z])/.source,
);
const UNTIL = anyOf(/до |till |until /);
const AT_NIGHT = anyOf(/(?:работа[а-я]+ )?ночью/, /open (?:at night|all night|late)/, /late[ -]night/);
const ON_SUNDAY = anyOf(
  /(?:(?:работа|открыт)[а-я]* )?(?:в|по) воскресень[а-я]*/,
  /без выходных/,
  /open (?:on )?sundays?/,
);
const EVERY_DAY = anyOf(/ежедневно|без выходных|daily|every day|24\/7/, /(?:пн|mon?)[-–](?:вс|sun?)/);
const SHUT_ON_SUNDAY = anyOf(
  /(?:вс|воскресенье|sun(?:day)?s?|su)[ :–—-]{1,3}(?:выходной|закрыто|closed|off)/,
  /closed (?:on )?sun/,
  /^(?:пн|mon?)[-–](?:пт|сб|fri?|sat?)[^a-zа-я]*$/,
);

/** Round the clock, at a stated time, at night, or on Sunday. The query is folded. */
export function hoursConstraints(query: string): Constraint[] {
  const constraint = ([stated]: RegExpExecArray, asked: Asked, check: Constraint["check"]): Constraint[] => [
    { kind: "hours", asked, words: wordsOf(stated), check },
  ];
  const always = ALWAYS.exec(query);
  if (always) return constraint(always, { code: "openAlways" }, openFor(isWholeDay));
  const time = AT_TIME.exec(query);
  if (time)
    return constraint(time, { code: "openAt", stated: time[0].trim() }, openFor(includesAny(timesMeantBy(time))));
  const night = AT_NIGHT.exec(query);
  if (night) return constraint(night, { code: "openAtNight" }, openFor(includesAny([23 * 60])));
  const sunday = ON_SUNDAY.exec(query);
  return sunday ? constraint(sunday, { code: "openOnSunday" }, checkSunday) : [];
}

/** "At 10" may be morning or evening, but "until 10" is evening, and asks only for 21:59. */
function timesMeantBy([stated, hour = "", minute, half]: RegExpExecArray): number[] {
  const isUntil = UNTIL.test(stated);
  const likelyHalves = isUntil && Number(hour) > 5 ? [hour === "12" ? "am" : "pm"] : ["am", "pm"];
  const halves = half === undefined && /^([1-9]|1[0-2])$/.test(hour) ? likelyHalves : [half];
  return halves.map((meant) => minutesOf(hour, minute, meant) - Number(isUntil));
}

function isWholeDay({ length }: Span): boolean {
  return length >= DAY - 1;
}

function includesAny(minutes: readonly number[]): (span: Span) => boolean {
  return ({ opens, length }) => minutes.some((minute) => (minute - opens + DAY) % DAY < length);
}

/** Stated hours outrank a mention in a review. Days are not told apart: the best day counts. */
function openFor(suffices: (span: Span) => boolean): Constraint["check"] {
  return (lines) => {
    const stated = lines.filter(statesHours);
    return (
      kept(stated.find((line) => spansIn(line).some(suffices))) ??
      broken(stated.find((line) => spansIn(line).length > 0)) ??
      kept(lines.find(({ text }) => ALWAYS.test(fold(text))))
    );
  };
}

function checkSunday(lines: readonly Line[]): Compliance | null {
  const stated = linesWith(lines, "hours");
  const saying = (pattern: RegExp): Line | undefined => stated.find((line) => pattern.test(fold(line.text)));
  return kept(saying(EVERY_DAY)) ?? broken(stated.length === 1 ? saying(SHUT_ON_SUNDAY) : undefined);
}
