import { withDigits } from "./number-words.ts";

/** A number as it was written, and so how far from the truth rounding could have taken it. */
interface Amount {
  readonly value: number;
  readonly slack: number;
}

/** "1 200" is one amount or two, and "1,200" is a large one or a small one. */
export interface Figure {
  readonly text: string;
  readonly readings: readonly (readonly Amount[])[];
}

const FIGURE =
  /(\d+(?:(?:[.,]|[ \u00a0\u202f\u2009'’](?=\d{3}(?!\d)))\d+)*)(?:[ \u00a0]?(%|(?:hundred|thousand|million|billion|bn|k|тыс\p{L}*|млн|миллион\p{L}*|млрд|миллиард\p{L}*)(?!\p{L})))?/giu;
const SCALES: readonly (readonly [RegExp, number])[] = [
  [/^%/, 0.01],
  [/^h/i, 100],
  [/^(t|k|т)/i, 1e3],
  [/^(b|млрд|миллиард)/i, 1e9],
  [/^[mм]/i, 1e6],
];
const LIST_MARK = /^([\s>#*|]*)\d{1,2}[.)](?=\**\s)/gm;

/** The numbering of a list is no figure. */
export function figuresIn(text: string): Figure[] {
  return [...withDigits(text.replace(LIST_MARK, "$1")).matchAll(FIGURE)].map(([text, digits = "", unit = ""]) => {
    const scale = SCALES.find(([pattern]) => pattern.test(unit))?.[1];
    const plain = readingsOf(digits);
    const scaled = plain.map((amounts) =>
      amounts.map(({ value, slack }) => ({ value: value * (scale ?? 1), slack: slack * (scale ?? 1) })),
    );
    return { text, readings: unit === "%" ? [...plain, ...scaled] : scaled };
  });
}

/** Every number that these values hold, however their text is read. Signs are dropped, since a dash may be either. */
export function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [Math.abs(value)];
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(numbersIn);
  if (typeof value !== "string") return [];
  const amounts = [...withDigits(value).matchAll(FIGURE)].flatMap(([text, digits = ""]) => [
    ...readingsOf(digits),
    ...figuresIn(text).flatMap(({ readings }) => readings),
  ]);
  return amounts.flat().map((amount) => amount.value);
}

/** Whether it is one of the known numbers, or one of them rounded. */
export function isAmong({ readings }: Figure, known: readonly number[]): boolean {
  const isKnown = ({ value, slack }: Amount): boolean =>
    known.some((number) => Math.abs(number - value) <= slack * (1 + 1e-9));
  return readings.some((amounts) => amounts.every(isKnown));
}

function readingsOf(digits: string): Amount[][] {
  const amountOf = (whole: string, fraction = ""): Amount => ({
    value: Number(`${whole.replace(/\D/g, "")}.${fraction}`),
    slack: 0.5 / 10 ** fraction.length,
  });
  const asOne = [
    /^(\d+|[1-9]\d{0,2}(?:[^\d.]\d{3})+)(?:\.(\d+))?$/,
    /^(\d+|[1-9]\d{0,2}(?:[^\d,]\d{3})+)(?:,(\d+))?$/,
  ].flatMap((form) => {
    const [, whole, fraction] = form.exec(digits) ?? [];
    return whole === undefined ? [] : [[amountOf(whole, fraction)]];
  });
  // A date, a version, or numbers that only stand side by side.
  const separator = digits.includes(" ") ? " " : asOne.length > 0 ? undefined : digits.includes(",") ? "," : /\D/;
  const asSeveral = separator ? [digits.split(separator).flatMap((part) => readingsOf(part)[0] ?? [])] : [];
  return [...asOne, ...asSeveral];
}
