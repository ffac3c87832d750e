import type { Features } from "../../../learning/features.ts";
import { cosine } from "../../../models/vector-index.ts";
import { fold } from "../../../text/words.ts";
import { strengthOf } from "../../parse/card/coverage.ts";
import { linesWith } from "../../parse/card/lines.ts";
import { fixedWording } from "../../parse/constraints/asked.ts";
import type { Reading, Term } from "../../parse/reader.ts";
import { closestKinship, satisfies, usualFor } from "../../parse/vocabulary/relation.ts";

type Named = Record<string, number | boolean>;

/** Every feature that needs no memory. The start of its name, up to the dot, is its group. */
export function featuresOf(reading: Reading): Features {
  const features = new Map<string, number>();
  const add = (group: string, named: Named): void => {
    for (const [name, value] of Object.entries(named)) if (value) features.set(`${group}.${name}`, Number(value));
  };
  add("match", matchFeatures(reading));
  add("kind", kindFeatures(reading));
  add(
    "broken",
    Object.fromEntries(
      reading.checks.map(({ constraint, compliance }) => [constraint.kind, compliance?.holds === false]),
    ),
  );
  add("shape", shapeFeatures(reading));
  for (const [name, cues] of Object.entries(cuesOf(reading))) {
    for (const cue of cues) features.set(`cue.${name}:${cue}`, 1 / Math.sqrt(cues.length));
  }
  return features;
}

/** A card's head says what it is: its name and rubric. A passage is all head. */
function inHead(term: Term, { pair }: Reading): number {
  const hasHead = pair.card.some(({ role }) => role === "name" || role === "rubric");
  return hasHead ? strengthOf(term, ["name", "rubric", "brand"]) : strengthOf(term);
}

/** From 0 to 1: the card's head has the term, or the vocabulary says that such a business would. */
export function impliedBy(term: Term, reading: Reading): number {
  const { rubric, name } = reading.kinds;
  return Math.max(inHead(term, reading), ...[...rubric, ...name].map(({ lineage }) => usualFor(lineage, term.word)));
}

/** The mean over the terms, in which rare words count for more. */
function cover(terms: readonly Term[], strength: (term: Term) => number): number {
  return weigh(terms, strength) / (weigh(terms, () => 1) || 1);
}

function weigh(terms: readonly Term[], strength: (term: Term) => number): number {
  return terms.reduce((sum, term) => sum + term.rarity * strength(term), 0);
}

function hasBody({ pair }: Reading): boolean {
  return pair.card.some(({ role }) => role !== "name" && role !== "rubric" && role !== "address");
}

/** How much of the query the card has, and where. */
function matchFeatures(reading: Reading): Named {
  const { terms, vectors, contextTerms } = reading;
  const head = (term: Term): number => inHead(term, reading);
  const implied = (term: Term): number => impliedBy(term, reading);
  const anywhere = (term: Term): number => Math.max(implied(term), strengthOf(term));
  return {
    name: cover(terms, (term) => strengthOf(term, ["name"])),
    rubric: cover(terms, (term) => strengthOf(term, ["rubric"])),
    wholeHead: terms.every((term) => head(term) > 0),
    firstWord: terms.slice(0, 1).some((term) => head(term) > 0),
    notInHead: Math.log1p(weigh(terms, (term) => 1 - head(term))),
    notImplied: Math.log1p(weigh(terms, (term) => 1 - implied(term))),
    nothing: terms.every((term) => anywhere(term) === 0),
    onlyInBody: cover(terms, (term) => anywhere(term) - implied(term)),
    // A card with no body cannot be blamed for what its body lacks.
    notInBody: hasBody(reading) && cover(terms, (term) => 1 - anywhere(term)),
    wholeCard: hasBody(reading) && terms.every((term) => anywhere(term) > 0),
    prices: cover(terms, (term) => strengthOf(term, ["prices"])),
    reviews: cover(terms, (term) => strengthOf(term, ["reviews"])),
    missingNumber: terms.some((term) => /\d/.test(term.word.text) && term.hits.length === 0),
    context: cover(contextTerms, (term) => strengthOf(term)),
    rubricVector: cosine(vectors.query, vectors.rubric),
    titleVector: cosine(vectors.query, vectors.title),
  };
}

/** What the vocabulary says of the card's kind of business. */
function kindFeatures(reading: Reading): Named {
  const { query, kinds, terms } = reading;
  const own = kinds.rubric.length > 0 ? kinds.rubric : kinds.name;
  const named = closestKinship(query.kinds, own);
  const seller = closestKinship(query.sellers, own);
  const neighbours = own.flatMap(({ related }) => [...related]);
  return {
    ...(named && { [`named:${named.relation}`]: true }),
    ...(seller && { [`seller:${seller.relation}`]: true }),
    namedByName: satisfies(closestKinship(query.kinds, kinds.name)),
    sellerByName: satisfies(closestKinship(query.sellers, kinds.name)),
    usual: cover(terms, (term) => Math.max(impliedBy(term, reading), usualFor(neighbours, term.word))),
  };
}

/** What sort of query and card these are. It says nothing of relevance, but a team's labels may follow it. */
function shapeFeatures(reading: Reading): Named {
  const { query, terms, checks, lines } = reading;
  const numberIn = (role: "stars" | "reviewCount"): number => Number.parseFloat(linesWith(lines, role)[0]?.text ?? "");
  const conditions = checks.flatMap(({ constraint: { kind }, compliance }) => [
    [`asks:${kind}`, true],
    [`keeps:${kind}`, compliance?.holds === true],
  ]);
  return {
    ...Object.fromEntries(conditions),
    words: Math.log1p(query.words.length) - 1,
    oneWord: query.words.length === 1,
    rarity: weigh(terms, () => 1) / (terms.length || 1) - 0.6,
    body: hasBody(reading),
    lines: hasBody(reading) && Math.log1p(lines.length) / 2 - 1.7,
    stars: numberIn("stars") <= 5 && numberIn("stars") - 4,
    reviewCount: Math.log1p(Math.max(0, numberIn("reviewCount"))) / 4,
  };
}

/** Particular words, rubrics and names, each of which gets a small weight of its own. */
function cuesOf(reading: Reading): Record<string, string[]> {
  const { query, terms, checks } = reading;
  const rubric = fold(reading.rubric);
  const kinds = [...new Set(query.kinds.map(({ meaning }) => meaning.id))];
  return {
    word: [...new Set(query.words.map(({ stem }) => stem))],
    missing: terms.filter((term) => impliedBy(term, reading) === 0).map(({ word }) => word.stem),
    wordAndRubric: terms.map(({ word }) => `${word.stem}|${rubric}`),
    kind: kinds,
    kindAndRubric: kinds.map((kind) => `${kind}|${rubric}`),
    rubric: [rubric],
    title: [fold(reading.title)],
    asked: checks.map(({ constraint }) => fixedWording(constraint.asked)),
  };
}
