import { fold, likeness, type Word, wordsOf } from "../../../text/words.ts";
import { type Line, linesWith } from "../card/lines.ts";
import type { Asked } from "./asked.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";
import { anyOf } from "./patterns.ts";

const CURRENCIES: readonly (readonly [string, RegExp])[] = [
  ["₽", /^(₽|р|rub)/],
  ["$", /^(\$|usd|dollar|доллар|buck)/],
  ["€", /^(€|eur|евро)/],
  ["£", /^(£|gbp)/],
];
const NUMBER = String.raw`\d{1,3}(?:[\s,.]\d{3}){1,3}(?!\d)|\d{1,9}(?:[.,]\d\d?(?!\d))?`;
const UNIT = "[₽$€£]|(?:руб[а-я]*|р|rub|usd|dollars?|доллар[а-я]*|euros?|eur|евро|bucks|gbp)(?![a-zа-я])";
/** Of a range, the lower end. */
const MONEY = String.raw`(?<sign>[₽$€£]) ?(?<signed>${NUMBER})|(?<!\d)(?<number>${NUMBER})(?:(?: ?[-–—] ?| до | to )(?:${NUMBER}))?\s?(?<thousand>тыс[а-я]*\.? ?)?(?<unit>${UNIT})`;
const AT_MOST = anyOf(
  /до|не дороже|(?<!не )дешевле|не более|в пределах/,
  /under|below|up to|less than|cheaper than|max/,
);
/** A round number or a number of thousands that ends the query may be a price too: «стрижка до 1000». */
const LIMIT = new RegExp(
  String.raw`${AT_MOST.source} (?:${MONEY}|(?<bare>\d{1,3}(?: \d{3})+|\d{1,7}[05]0)$|(?<thousands>${NUMBER}) ?(?:[кk]|тыс[а-я]*\.?)$)`,
);
const CHEAP = anyOf(
  /(?:не ?дорог|дешев|бюджетн)[а-я]*|эконом(?![а-я])/,
  /(?:cheap|inexpensive|affordable|budget)[a-z]*/,
);
const SAYS_CHEAP = anyOf(
  /(?<!не )(?:недорог|дешев|бюджетн)|(?:низк|доступн|демократичн)[а-я]+ цен/,
  /(?<!not )(?:cheap|inexpensive|affordable|low price)/,
);
const FREE = anyOf(/бесплатн[а-я]*/, /for free|free of charge/);

interface Money {
  readonly amount: number;
  readonly currency: string;
}

/** A limit in money, "cheap" or "free". The query is folded. */
export function priceConstraints(query: string): Constraint[] {
  const constraint = (stated: string, asked: Asked, check: Constraint["check"]): Constraint[] => [
    { kind: "price", asked, words: wordsOf(stated), check },
  ];
  const stated = LIMIT.exec(query);
  if (stated) {
    const limit = moneyIn(stated);
    const wanted = wordsOf(query.replace(stated[0], " ")).filter((word) => word.text.length > 2);
    const asked: Asked = limit.currency ? { code: "priceLimit", ...limit } : { code: "bareLimit", stated: stated[0] };
    return constraint(stated[0], asked, (lines) => checkLimit(lines, limit, wanted));
  }
  const cheap = CHEAP.exec(query);
  if (cheap) return constraint(cheap[0], { code: "cheap" }, checkCheap);
  const free = FREE.exec(query);
  return free ? constraint(free[0], { code: "free" }, checkFree) : [];
}

/** By the prices of the things asked for or by the card's one price. What other things cost says nothing. */
function checkLimit(lines: readonly Line[], limit: Money, wanted: readonly Word[]): Compliance | null {
  const isWanted = (line: Line): boolean => line.words.some((word) => wanted.some((own) => likeness(word, own) > 0));
  const priced = [...linesWith(lines, "price"), ...linesWith(lines, "prices").filter(isWanted)].flatMap((line) => {
    const isBare = line.field.role === "price" && /^\d+(\.\d+)?$/.test(line.text);
    const prices = isBare
      ? [{ ...limit, amount: Number(line.text) }]
      : [...fold(line.text).matchAll(new RegExp(MONEY, "g"))].map(moneyIn);
    return prices
      .filter(({ currency }) => [currency, ""].includes(limit.currency))
      .map(({ amount }) => ({ line, amount }));
  });
  const [cheapest] = priced.sort((a, b) => a.amount - b.amount);
  if (!cheapest || cheapest.amount <= limit.amount) return kept(cheapest?.line);
  // A bare number may count guests or kilograms, and a card's own "up to" is no lowest price.
  return limit.currency === "" || isCeiling(cheapest.line) ? null : broken(cheapest.line);
}

function isCeiling({ text }: Line): boolean {
  return LIMIT.test(fold(text)) && !/(?:от|from) [₽$€£]?\d/.test(fold(text));
}

function checkCheap(lines: readonly Line[]): Compliance | null {
  const levels = linesWith(lines, "price");
  return (
    broken(levels.find(({ text }) => /^[₽$€£]{3,}$/.test(text))) ??
    kept(levels.find(({ text }) => /^[₽$€£]$/.test(text)) ?? lines.find(({ text }) => SAYS_CHEAP.test(fold(text))))
  );
}

function checkFree(lines: readonly Line[]): Compliance | null {
  return kept(lines.find(({ text }) => FREE.test(fold(text))));
}

function moneyIn({ groups = {} }: RegExpMatchArray): Money {
  const digits = (groups.signed ?? groups.number ?? groups.bare ?? groups.thousands ?? "")
    .replace(/[\s,.](?=\d{3})/g, "")
    .replace(",", ".");
  const unit = groups.sign ?? groups.unit ?? "";
  const [currency = unit] = CURRENCIES.find(([, spellings]) => spellings.test(unit)) ?? [];
  return { amount: Number(digits) * (groups.thousand || groups.thousands ? 1000 : 1), currency };
}
