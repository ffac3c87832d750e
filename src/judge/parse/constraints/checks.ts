// Every constraint that bears on a pair: those that the query states, and those that go without saying.
import type { Pair } from "../../../pairs/pair.ts";
import { coverageOf, strengthOf } from "../card/coverage.ts";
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
    .map((constraint) => ({ constraint, compliance: constraint.check(card) }))
    .filter(({ constraint, compliance }) => !constraint.isTacit || compliance?.holds === false);
}

function ofSearcher(query: Query, card: CardView, context: string, places: Places): Constraint[] {
  const { isNearMe, constraints, kinds, sellers } = query;
  const city = isNearMe && context ? cityIn(context, places) : undefined;
  const searcher = card.searcher ?? (city === undefined ? undefined : { city });
  if (!searcher || constraints.some(({ kind }) => kind === "place") || (!isNearMe && isOneOfAKind(query, card)))
    return [];
  // A street or a station may lie anywhere in the searcher's town.
  const wanted = constraints.some(({ kind }) => kind === "street")
    ? []
    : (kinds.length > 0 ? kinds : sellers).map(({ meaning }) => meaning);
  return distanceConstraints({ isNearMe, kinds: wanted }, searcher, places);
}

/** Someone who asks for the Louvre by name means that one, wherever they are. */
function isOneOfAKind({ terms, kinds, sellers, constraints }: Query, { lines }: CardView): boolean {
  const general = [...kinds, ...sellers, ...constraints.filter(({ isTacit }) => !isTacit)].flatMap(
    ({ words }) => words,
  );
  const proper = coverageOf(
    terms.filter((word) => !general.includes(word)),
    lines,
  );
  return proper.length > 0 && proper.every((one) => strengthOf(one, ["name"]) > 0);
}
