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
  /(\d+(?:(?:[.,]|[ \u00a0\u202f\u2009'’](?=\d{3}(?!\d)))\d+)*)(?:[ \u00a0]?(%|(?:hundred|thousand|million|billion|bn|[kmb]|тыс\p{L}*|млн|миллион\p{L}*|млрд|миллиард\p{L}*)(?!\p{L})))?/giu;
const SCALES: readonly (readonly [RegExp, number])[] = [
  [/^%/, 0.01],
  [/^h/i, 100],
  [/^(t|k|т)/i, 1e3],
  [/^(b|млрд|миллиард)/i, 1e9],
  [/^[mм]/i, 1e6],
];
const LIST_MARK = /^([\s>#*|]*)\d{1,2}[.)](?=\**\s)/gm;

const ABOUT = /(?:about|around|roughly|approximately|nearly|almost|около|примерно|почти|порядка|[~≈])[\s$€£*]*$/i;
/** The most by which "about 45,000" may be off. */
const ROUGHNESS = 0.05;

/** An answer's figures. The numbering of a list is none. */
export function figuresIn(answer: string): Figure[] {
  const prose = withDigits(answer.replace(LIST_MARK, "$1"));
  return [...prose.matchAll(FIGURE)].map(({ 0: text, 1: digits = "", 2: unit = "", index }) => {
    // Nobody writes five as "5,000", nor two and five hundred as "2 500".
    const readings = readingsOf(digits).slice(
      0,
      /^[1-9]\d{0,2}([.,]\d\d0|( \d{3})+([.,]\d+)?)$/.test(digits) ? 1 : undefined,
    );
    const zeros = ABOUT.test(prose.slice(Math.max(0, index - 20), index))
      ? /0*$/.exec(digits.replace(/\D/g, ""))?.[0].length
      : 0;
    const rough = ({ value, slack }: Amount): Amount => ({
      value,
      slack: Math.max(slack, Math.min(slack * 10 ** (zeros ?? 0), ROUGHNESS * value)),
    });
    return {
      text,
      readings: scaled(
        readings.map((amounts) => amounts.map(rough)),
        unit,
      ),
    };
  });
}

/** "25%" may be 25 or 0.25, and "5 m" metres or millions. */
function scaled(readings: readonly Amount[][], unit: string): Amount[][] {
  const scale = SCALES.find(([pattern]) => pattern.test(unit))?.[1] ?? 1;
  const times = readings.map((amounts) =>
    amounts.map(({ value, slack }) => ({ value: value * scale, slack: slack * scale })),
  );
  return /^[%mb]$/i.test(unit) ? [...readings, ...times] : times;
}

/** Every number that these values hold, however their text is read. Signs are dropped, since a dash may be either. */
export function numbersIn(value: unknown): number[] {
  if (typeof value === "number") return [Math.abs(value)];
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(numbersIn);
  if (typeof value !== "string") return [];
  const amounts = [...withDigits(value).matchAll(FIGURE)].flatMap(([, digits = "", unit = ""]) => [
    ...readingsOf(digits),
    ...scaled(readingsOf(digits), unit),
  ]);
  return amounts.flat().map((amount) => amount.value);
}

/** Whether it is one of the known numbers, or one of them rounded. */
export function isAmong({ readings }: Figure, known: readonly number[]): boolean {
  const isKnown = ({ value, slack }: Amount): boolean =>
    known.some((number) => Math.abs(number - value) <= slack * (1 + 1e-9));
  return readings.some((amounts) => amounts.every(isKnown));
}

/** The largest first. */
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
  return [...asOne.sort(([a], [b]) => (b?.value ?? 0) - (a?.value ?? 0)), ...asSeveral];
}
