// Every constraint that bears on a pair: those that the query states, and those that go without saying.
import type { Pair } from "../../../pairs/pair.ts";
import type { Word } from "../../../text/words.ts";
import { coverageOf, strengthOf } from "../card/coverage.ts";
import { linesWith } from "../card/lines.ts";
import type { CardView } from "../card/view.ts";
import type { Query } from "../query/query.ts";
import type { Places } from "../vocabulary/places.ts";
import { IN_BUSINESS } from "./closed.ts";
import type { Check, Constraint } from "./constraint.ts";
import { cityIn, distanceConstraints } from "./distance.ts";
import { stuffingConstraint } from "./stuffing.ts";

export type CardSort = "place" | "product" | "passage";

export function sortOf({ card, searcher }: Pair): CardSort {
  const has = (...roles: string[]): boolean => card.some(({ role }) => roles.includes(role));
  if (searcher || has("address", "hours")) return "place";
  if (!has("name", "rubric")) return has("reviews", "prices", "price") ? "place" : "passage";
  const isProduct = card.some(({ name }) => /product|товар/i.test(name)) || (has("brand") && !has("rubric"));
  return isProduct ? "product" : "place";
}

export function checksOf(
  query: Query,
  card: CardView,
  { sort, context, places }: { sort: CardSort; context: string; places: Places },
): Check[] {
  const constraints = [
    ...query.constraints,
    ...(sort === "place" ? [...ofSearcher(query, card, context, places), IN_BUSINESS] : []),
    stuffingConstraint(query.words, sort === "passage"),
  ];
  return constraints
    .map((constraint) => {
      const compliance = constraint.check(card);
      const isExcused = compliance?.holds === false && describesOffer(constraint, query, card);
      return { constraint, compliance: isExcused ? null : compliance };
    })
    .filter(({ constraint, compliance }) => !constraint.isTacit || compliance?.holds === false);
}

/** In "Nashville hot chicken" and "24 hour ATM" the words describe a thing, if the card offers it under the same words. */
function describesOffer({ kind, words }: Constraint, query: Query, { lines }: CardView): boolean {
  const next = query.words[query.words.lastIndexOf(words.at(-1) as Word) + 1];
  if (!["place", "street", "hours", "price"].includes(kind) || !next || !query.terms.includes(next)) return false;
  const phrase = ` ${[...words, next].map(({ stem }) => stem).join(" ")} `;
  // "Boston Dental" is only a name, wherever it stands.
  const isKind = query.kinds.some((one) => one.words.includes(next));
  return linesWith(lines, "other", "prices", ...(isKind ? [] : (["name"] as const))).some((line) =>
    ` ${line.words.map(({ stem }) => stem).join(" ")} `.includes(phrase),
  );
}

function ofSearcher(query: Query, card: CardView, context: string, places: Places): Constraint[] {
  const { isNearMe, radius, constraints, kinds, sellers } = query;
  const city = isNearMe && context ? cityIn(context, places) : undefined;
  const searcher = card.searcher ?? (city === undefined ? undefined : { city });
  if (!searcher || constraints.some(({ kind }) => kind === "place") || (!isNearMe && looksElsewhere(query, card)))
    return [];
  // A street or a station may lie anywhere in the searcher's town.
  const wanted = constraints.some(({ kind }) => kind === "street")
    ? []
    : (kinds.length > 0 ? kinds : sellers).map(({ meaning }) => meaning);
  return distanceConstraints({ isNearMe, radius, kinds: wanted }, searcher, places);
}

/** Someone who names the Louvre, a postcode or a landmark means that one, wherever they are. */
function looksElsewhere({ words, terms, kinds, sellers, constraints }: Query, { lines }: CardView): boolean {
  const general = [...kinds, ...sellers, ...constraints.filter(({ isTacit }) => !isTacit)].flatMap((one) => one.words);
  const proper = coverageOf(
    terms.filter((word) => !general.includes(word)),
    lines,
  );
  const isLandmark = (word: Word, at: number): boolean =>
    terms.includes(word) && !general.includes(word) && /^(near|in|у|возле|около)$/.test(words[at - 1]?.text ?? "");
  return (
    words.some(isLandmark) || (proper.length > 0 && proper.every((one) => strengthOf(one, ["name", "address"]) > 0))
  );
}
