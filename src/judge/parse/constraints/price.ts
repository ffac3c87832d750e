import { keyOf } from "../../../pairs/names.ts";
import { fold, likeness, type Word, wordsOf } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import type { Asked } from "./asked.ts";
import { broken, type Compliance, type Constraint, kept } from "./constraint.ts";
import { type Money, moneyOf, SUM, sumsIn, withDigits } from "./money.ts";
import { anyOf } from "./patterns.ts";

const AT_MOST = anyOf(
  /до|не дороже|(?<!не )дешевле|не более|не больше|не выше|в пределах|максимум|макс|бюджет|за|от(?= [\d ]+ до )/,
  /under|below|up to|less than|cheaper than|no more than|not more than|at most|within|max(?:imum)?|budget(?: of)?|between|for/,
);
const LIMIT = new RegExp(
  `${AT_MOST.source} ${SUM}|${SUM.replaceAll(/\(\?<(\w+)>/g, "(?<$1First>")} (?:or less|or under|and under|max|максимум)`,
);
/** What may follow a limit that has no currency: «стрижка до 1000», «отель до 3000 за ночь». */
const ENDS_LIMIT = /^ ?(?:$|(?:за|в|на|a|per|an|for|in|near|рядом)(?![a-zа-я])|\/)/;
/** A bare number below this may count guests or kilograms. */
const LEAST_BARE_PRICE = 300;
const CHEAP = anyOf(
  /(?:не ?дорог|дешев|бюджетн)[а-я]*|эконом(?![а-я])/,
  /(?:cheap|inexpensive|affordable|budget)[a-z]*/,
);
const SAYS_CHEAP = anyOf(
  /(?<!не )(?:недорог|дешев|бюджетн)|(?:низк|доступн|демократичн)[а-я]+ цен/,
  /(?<!not )(?:cheap|inexpensive|affordable|low price)/,
);
const FREE = anyOf(
  /бесплатн[а-я]*/,
  /for free|free of charge/,
  /free (?:entry|admission|entrance)/,
  /(?<![a-z][ -])free(?= (?:museum|galler|parks?\b|tour|zoo|concert))/,
);
const IS_FREE = anyOf(/бесплатн|вход свободный/, /free/);

/** A limit in money, "cheap" or "free". The query is folded. */
export function priceConstraints(query: string): Constraint[] {
  const constraint = (
    stated: readonly Word[],
    asked: Asked,
    check: (lines: readonly Line[]) => Compliance | null,
  ): Constraint[] => [{ kind: "price", asked, words: stated, check: ({ lines }) => check(lines) }];
  const text = withDigits(query);
  const found = LIMIT.exec(text);
  const groups = Object.entries(found?.groups ?? {}).flatMap(([name, value]) =>
    value ? [[name.replace("First", ""), value]] : [],
  );
  const limit =
    found && moneyOf(Object.assign([...found] as RegExpMatchArray, { groups: Object.fromEntries(groups) }), "upper");
  const after = text.slice((found?.index ?? 0) + (found?.[0].length ?? 0));
  const isRound = limit !== null && limit.amount % 50 === 0 && !/^(за|for) /.test(found?.[0] ?? "");
  if (found && limit && (limit.currency || (isRound && ENDS_LIMIT.test(after)))) {
    const period = /^ ?(?:\/|(?:за|в|a|an|per) )[a-zа-я]+/.exec(after)?.[0] ?? "";
    const wanted = wordsOf(text.replace(found[0] + period, " "));
    const asked: Asked = limit.currency
      ? { code: "priceLimit", ...limit }
      : { code: "bareLimit", stated: found[0].trim() };
    const stated = wordsOf(query).filter((word) => !wanted.includes(word));
    return constraint(stated, asked, (lines) =>
      checkLimit(
        lines,
        limit,
        wanted.filter((word) => word.text.length > 2),
      ),
    );
  }
  const cheap = CHEAP.exec(query);
  if (cheap) return constraint(wordsOf(cheap[0]), { code: "cheap" }, checkCheap);
  const free = FREE.exec(query);
  // Free parking or delivery says nothing of the place's own price.
  const isExtra =
    /бесплатн[а-я]+ (?:парков|достав|консульт|wi|вай|завтрак|выезд|замер|диагност|трансфер)|eat for free/.test(query);
  return free && !isExtra ? constraint(wordsOf(free[0]), { code: "free" }, checkFree) : [];
}

function isPrice({ field: { role, name } }: Line): boolean {
  return (
    role === "price" ||
    (role === "other" && /(^|_)(price|cost|bill|rate|fee|цена|чек|стоимость)(_|$)/.test(keyOf(name)))
  );
}

/** A line may price several things. */
function itemsOf({ text }: Line): string[] {
  return text.split(/[;,] (?=\p{L})|\. (?=\p{Lu})/u);
}

/** By the prices of the things that best match the query, or else by the card's first price. What other things cost says nothing. */
function checkLimit(lines: readonly Line[], limit: Money, wanted: readonly Word[]): Compliance | null {
  const items = lines
    .filter((line) => isPrice(line) || line.field.role === "prices" || line.field.role === "other")
    .flatMap((line) =>
      itemsOf(line).map((item) => {
        const words = wordsOf(item);
        const match = wanted.filter((word) => words.some((own) => likeness(word, own) > 0)).length;
        const takesBare =
          isPrice(line) || (line.field.role === "prices" && /[-–—:] ?(от |from )?[\d ,.]+$| \d{3,}$/.test(item));
        const sums = match > 0 || isPrice(line) ? sumsIn(item, { takesBare }) : [];
        return {
          line,
          item,
          match,
          sum: sums
            .filter(({ currency }) => !currency || !limit.currency || currency === limit.currency)
            .sort((a, b) => a.amount - b.amount)[0],
        };
      }),
    )
    .filter(({ sum }) => sum);
  const best = Math.max(...items.map(({ match }) => match));
  const meant = best > 0 ? items.filter(({ match }) => match === best) : items.slice(0, 1);
  const [cheapest] = meant.sort((a, b) => (a.sum?.amount ?? 0) - (b.sum?.amount ?? 0));
  if (!cheapest?.sum || cheapest.sum.amount <= limit.amount) return kept(cheapest?.line);
  const isSure =
    limit.currency !== "" ||
    limit.amount >= LEAST_BARE_PRICE ||
    (isPrice(cheapest.line) && /[$€£]/.test(cheapest.sum.currency));
  return isSure && !isCeiling(cheapest.item) ? broken(cheapest.line) : null;
}

/** A card's own "up to" is no lowest price. */
function isCeiling(text: string): boolean {
  return /(?<![a-zа-я])(?:до|up to|under) [₽$€£]?\d/.test(fold(text)) && !/(?:от|from) [₽$€£]?\d/.test(fold(text));
}

function checkCheap(lines: readonly Line[]): Compliance | null {
  const levels = lines.filter(isPrice);
  return (
    broken(levels.find(({ text }) => /^[₽$€£]{3,}$|(?<!in)expensive|высок|премиум/i.test(text))) ??
    kept(levels.find(({ text }) => /^[₽$€£]$/.test(text)) ?? lines.find(({ text }) => SAYS_CHEAP.test(fold(text))))
  );
}

/** A price that comes first is for the place itself. */
function checkFree(lines: readonly Line[]): Compliance | null {
  const line = lines.find(isPrice);
  const [first = ""] = line ? itemsOf(line) : [];
  if (line && !IS_FREE.test(fold(first)) && sumsIn(first, { takesBare: false }).some(({ amount }) => amount > 0))
    return broken(line);
  return kept(lines.find((one) => (isPrice(one) ? IS_FREE : FREE).test(fold(one.text))));
}
