import { fold, likeness, type Word, wordsOf } from "../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import { broken, type Constraint, type Finding, kept } from "./constraint.ts";

const CURRENCIES: readonly (readonly [string, RegExp])[] = [
  ["₽", /^(₽|р|rub)/],
  ["$", /^(\$|usd|dollar|доллар)/],
  ["€", /^(€|eur|евро)/],
  ["£", /^(£|gbp|pound)/],
];
const NUMBER = String.raw`\d{1,3}(?:[\s,]\d{3}){1,3}(?!\d)|\d{1,9}(?:[.,]\d\d?(?!\d))?`;
const UNIT = "[₽$€£]|(?:руб[а-я]*|р|rub|usd|dollars?|доллар[а-я]*|euros?|eur|евро|gbp|pounds?)(?![a-zа-я])";
/** Of a range, the lower end. */
const MONEY = String.raw`(?<sign>[₽$€£]) ?(?<signed>${NUMBER})|(?<!\d)(?<number>${NUMBER})(?: ?[-–—] ?(?:${NUMBER}))?\s?(?<thousand>тыс[а-я]*\.? ?)?(?<unit>${UNIT})`;
/** A round number that ends the query needs no currency: «стрижка до 1000». */
const LIMIT = new RegExp(
  `(?<![a-zа-я])(?:до|не дороже|(?<!не )дешевле|не более|в пределах|under|below|up to|less than|cheaper than|max) (?:${MONEY}|(?<bare>\\d{1,3}(?: \\d{3})+|\\d{1,7}[05]0)$)`,
);
const CHEAP = /(?<![a-zа-я])(?:не ?дорог|дешев|бюджетн|эконом(?![а-я])|cheap|inexpensive|affordable|budget)[a-zа-я]*/;
const SAYS_CHEAP =
  /недорог|дешев|бюджетн|(?:низк|доступн|демократичн)[а-я]+ цен|cheap|inexpensive|affordable|low price/;
const FREE = /(?<![а-я])бесплатн[а-я]*|for free|free of charge/;

interface Money {
  readonly amount: number;
  readonly currency: string;
}

/** A limit in money, "cheap" or "free". The query is folded. */
export function priceConstraints(query: string): Constraint[] {
  const constraint = (stated: string, asked: string, check: Constraint["check"]): Constraint[] => [
    { kind: "price", asked, words: wordsOf(stated), check },
  ];
  const stated = LIMIT.exec(query);
  if (stated) {
    const limit = moneyIn(stated);
    const wanted = wordsOf(query.replace(stated[0], " ")).filter((word) => word.text.length > 2);
    return constraint(stated[0], `a price up to ${limit.amount} ${limit.currency}`.trim(), (lines) =>
      checkLimit(lines, limit, wanted),
    );
  }
  const cheap = CHEAP.exec(query);
  if (cheap) return constraint(cheap[0], "low prices", checkCheap);
  const free = FREE.exec(query);
  return free ? constraint(free[0], "no charge", (lines) => kept(lines.find(({ text }) => FREE.test(fold(text))))) : [];
}

/** By the prices of the things asked for where the card lists them, and else by all its prices. */
function checkLimit(lines: readonly Line[], limit: Money, wanted: readonly Word[]): Finding | null {
  const priced = linesWith(lines, "price", "prices").flatMap((line) => {
    const isBare = line.field.role === "price" && /^\d+(\.\d+)?$/.test(line.text);
    const prices = isBare
      ? [{ ...limit, amount: Number(line.text) }]
      : [...fold(line.text).matchAll(new RegExp(MONEY, "g"))].map(moneyIn);
    return prices
      .filter(({ currency }) => [currency, ""].includes(limit.currency))
      .map(({ amount }) => ({ line, amount }));
  });
  const onTopic = priced.filter(({ line }) => line.words.some((word) => wanted.some((own) => likeness(word, own) > 0)));
  const [cheapest] = (onTopic.length > 0 ? onTopic : priced).toSorted((a, b) => a.amount - b.amount);
  return cheapest ? { holds: cheapest.amount <= limit.amount, line: cheapest.line } : null;
}

function checkCheap(lines: readonly Line[]): Finding | null {
  const levels = linesWith(lines, "price");
  return (
    broken(levels.find(({ text }) => /^[₽$€£]{3,}$/.test(text))) ??
    kept(levels.find(({ text }) => /^[₽$€£]$/.test(text)) ?? lines.find(({ text }) => SAYS_CHEAP.test(fold(text))))
  );
}

function moneyIn({ groups = {} }: RegExpMatchArray): Money {
  const digits = (groups.signed ?? groups.number ?? groups.bare ?? "").replace(/[\s,](?=\d{3})/g, "").replace(",", ".");
  const unit = groups.sign ?? groups.unit ?? "";
  const [currency = unit] = CURRENCIES.find(([, spellings]) => spellings.test(unit)) ?? [];
  return { amount: Number(digits) * (groups.thousand ? 1000 : 1), currency };
}
