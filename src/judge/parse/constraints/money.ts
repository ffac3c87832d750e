// Sums of money as people write them.
import { fold } from "../../../text/words.ts";

export interface Money {
  readonly amount: number;
  /** Empty where the text does not say. */
  readonly currency: string;
}

const CURRENCIES: readonly (readonly [string, RegExp])[] = [
  ["₽", /^(₽|р|rub)/],
  ["$", /^(\$|usd|dollar|доллар|buck)/],
  ["€", /^(€|eur|евро)/],
  ["£", /^(£|gbp|pound|quid)/],
  ["₸", /^(₸|тг|тенге|kzt)/],
];
const NUMBER = String.raw`\d{1,3}(?:[\s,.]\d{3}){1,3}(?:[.,]\d\d)?(?!\d)|\d{1,9}(?:[.,]\d\d?(?!\d))?`;
const SIGN = "[₽$€£₸]|(?<![a-z])(?:usd|eur|gbp|rub)";
const UNIT =
  "[₽$€£₸]|(?:руб[а-я]*|р|rub|usd|dollars?|доллар[а-я]*|euros?|eur|евро|bucks|gbp|pounds?|quid|тг|тенге|kzt|byn)(?![a-zа-я])";
const TIMES = String.raw`(?:тыс[а-я]*\.?|т\.(?= ?р)|млн\.?|миллион[а-я]*|[кk](?![a-zа-я]))`;
/** Of a range, the lower end is `number` and the upper one `upper`. */
export const SUM = String.raw`(?:(?<sign>${SIGN}) ?)?(?<![\d.,])(?<number>${NUMBER})(?:(?: ?[-–—] ?| до | to | and )(?:${SIGN})?(?<upper>${NUMBER}))?\s?(?:(?<times>${TIMES}) ?)?(?<unit>${UNIT})?`;

const NUMERALS: readonly (readonly [RegExp, number])[] = [
  [/^(one|a|одной|одну)$/, 1],
  [/^полут?ор/, 1.5],
  [/^(two|дв(е|ух|а)|пары)$/, 2],
  [/^(three|тр(и|ех))$/, 3],
  [/^(four|четыре.?)$/, 4],
  [/^(five|пят[ьи])$/, 5],
  [/^(six|шест[ьи])$/, 6],
  [/^(seven|сем[ьи])$/, 7],
  [/^(eight|восемь|восьми)$/, 8],
  [/^(ten|десят[ьи])$/, 10],
  [/^(fifteen|пятнадцат[ьи])$/, 15],
  [/^(twenty|двадцат[ьи])$/, 20],
  [/^(thirty|тридцат[ьи])$/, 30],
  [/^(forty|сорока?)$/, 40],
  [/^(fifty|пятьдесят|пятидесяти)$/, 50],
  [/^ст[оа]$/, 100],
  [/^(двести|двухсот)$/, 200],
  [/^(триста|трехсот)$/, 300],
  [/^(четыреста|четырехсот)$/, 400],
  [/^пят[ьи]сот$/, 500],
  [/^сем[ьи]сот$/, 700],
];

/** «В пределах тысячи» as «в пределах 1000». The text is folded. */
export function withDigits(text: string): string {
  const numeralOf = (word = ""): number | undefined => NUMERALS.find(([pattern]) => pattern.test(word))?.[1];
  return text
    .replace(
      /(?:([a-zа-я]+|[\d,.]+) )?(тысяч[аиу]?|тыщ[аиу]?|косар[ья]|thousand|grand|hundred)(?![a-zа-я])/g,
      (whole, before: string | undefined, scale: string) => {
        const [times, count] = [scale === "hundred" ? 100 : 1000, numeralOf(before)];
        if (count) return String(count * times);
        return /^\d/.test(before ?? "") || /^[a-z]/.test(scale) ? whole : `${before ?? ""} ${times}`.trim();
      },
    )
    .replace(new RegExp(`([a-zа-я]{3,}) (?=${UNIT}|$)|([а-я]+сот)$`, "g"), (whole, before?: string, last?: string) => {
      const count = numeralOf(before ?? last);
      return count ? `${count} ` : whole;
    })
    .trim();
}

export function moneyOf({ groups = {} }: RegExpMatchArray, end: "lower" | "upper" = "lower"): Money {
  const { sign, number = "", upper, times, unit = sign ?? "" } = groups;
  const digits = (end === "upper" ? (upper ?? number) : number).replace(/[\s,.](?=\d{3})/g, "").replace(",", ".");
  const [currency = unit] = CURRENCIES.find(([, spellings]) => spellings.test(unit)) ?? [];
  return { amount: Number(digits) * (times === undefined ? 1 : times.startsWith("м") ? 1e6 : 1000), currency };
}

/** Those with a currency. Where a text is all about prices and names none, its bare numbers count. */
export function sumsIn(text: string, { takesBare }: { takesBare: boolean }): Money[] {
  const folded = fold(text);
  const matches = [...folded.matchAll(new RegExp(SUM, "g"))];
  const sums = matches.map((match) => moneyOf(match)).filter(({ currency }) => currency);
  if (sums.length > 0 || !takesBare) return sums;
  const isCount = (match: RegExpExecArray): boolean =>
    /^ ?(%|мин|час|шт|кг|гр?\b|мл|см|мес|дн|лет|min|h|kg|oz|ml|people)/.test(
      folded.slice(match.index + match[0].length),
    );
  return matches
    .filter((match) => !isCount(match))
    .slice(-1)
    .map((match) => moneyOf(match));
}
