/** "One" and «один» are left out: they are more often a pronoun or an article. */
const WORDS: readonly (readonly [number, string])[] = [
  [2, "two|две|два|двух|двое|двум|двумя"],
  [3, "three|три|тр[её]х|трое|тр[её]м|тремя"],
  [4, "four|четыре|четыр[её]х|четверо|четырьмя"],
  [5, "five|пят[ьи]|пятеро"],
  [6, "six|шест[ьи]"],
  [7, "seven|сем[ьи]"],
  [8, "eight|восемь|восьми"],
  [9, "nine|девят[ьи]"],
  [10, "ten|десят[ьи]"],
  [11, "eleven|одиннадцат[ьи]"],
  [12, "twelve|двенадцат[ьи]"],
  [13, "thirteen|тринадцат[ьи]"],
  [14, "fourteen|четырнадцат[ьи]"],
  [15, "fifteen|пятнадцат[ьи]"],
  [16, "sixteen|шестнадцат[ьи]"],
  [17, "seventeen|семнадцат[ьи]"],
  [18, "eighteen|восемнадцат[ьи]"],
  [19, "nineteen|девятнадцат[ьи]"],
  [20, "twenty|двадцат[ьи]"],
  [30, "thirty|тридцат[ьи]"],
  [40, "forty|сорока?"],
  [50, "fifty|пятьдесят"],
  [60, "sixty|шестьдесят"],
  [70, "seventy|семьдесят"],
  [80, "eighty|восемьдесят"],
  [90, "ninety|девяносто"],
  [100, "(?:a|one) hundred|сто"],
  [200, "двести"],
  [300, "триста"],
  [400, "четыреста"],
  [500, "пятьсот"],
  [600, "шестьсот"],
  [700, "семьсот"],
  [800, "восемьсот"],
  [900, "девятьсот"],
];

const PATTERNS = WORDS.map(([value, words]) => [value, new RegExp(`^(?:${words})$`, "i")] as const);
const ANY = WORDS.map(([, words]) => words).join("|");
const ONE = "one|один|одна|одно";
const RUN = new RegExp(`(?<![\\p{L}\\d])(?:${ANY})(?:[ -](?:${ANY}|${ONE}))*(?![\\p{L}\\d])`, "giu");

const LONE_SCALE =
  /\b(?:a|one) (?=(?:thousand|[mb]illion)\b)|(?<![\p{L}\d]|\d\s)(?=(?:тысяч[ау]|миллион|миллиард)(?!\p{L}))/giu;

/** "twenty-three" becomes "23". */
export function withDigits(text: string): string {
  const worth = (word: string): number => PATTERNS.find(([, pattern]) => pattern.test(word))?.[0] ?? 1;
  const counted = text.replace(RUN, (run) => {
    const values = run.split(/(?<!\ba|\bone)[ -]/i).map(worth);
    const isOneNumber = values.every(
      (value, at) => at === 0 || value < 10 ** Math.floor(Math.log10(values[at - 1] ?? 0)),
    );
    return isOneNumber ? String(values.reduce((sum, value) => sum + value)) : values.join("; ");
  });
  return counted.replace(LONE_SCALE, "1 ");
}
