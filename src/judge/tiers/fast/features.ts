import type { Features } from "../../../learning/features.ts";
import { cosine } from "../../../models/vector-index.ts";
import { isInDictionary } from "../../../text/dictionary.ts";
import { fold, type Word } from "../../../text/words.ts";
import { strengthOf } from "../../parse/card/coverage.ts";
import { type Line, linesWith } from "../../parse/card/lines.ts";
import { fixedWording } from "../../parse/constraints/asked.ts";
import { isBroken } from "../../parse/constraints/constraint.ts";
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
  add("name", nameFeatures(reading));
  add("kind", kindFeatures(reading));
  add("broken", Object.fromEntries(reading.checks.filter(isBroken).map(({ constraint }) => [constraint.kind, true])));
  add("kept", keptFeatures(reading));
  add("distance", distanceFeatures(reading));
  if (reading.rerank !== undefined) add("rerank", { score: reading.rerank / 4 });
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
    // A word that is in no dictionary is a name, and another place of the same kind will not do.
    missingName: !reading.isForeign && terms.some((term) => anywhere(term) === 0 && isName(term.word, reading)),
    missingNumber: terms.some((term) => /\d/.test(term.word.text) && term.hits.length === 0),
    context: cover(contextTerms, (term) => strengthOf(term)),
    rubricVector: cosine(vectors.query, vectors.rubric),
    titleVector: cosine(vectors.query, vectors.title),
  };
}

/** A brand has a constraint of its own. */
function isName(word: Word, { checks }: Reading): boolean {
  return (
    word.text.length > 3 &&
    !checks.some(({ constraint }) => constraint.kind === "brand" && constraint.words.includes(word)) &&
    !isInDictionary(word)
  );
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
    stranger: isStranger(reading),
    strangerByName: isStranger(reading) && cover(terms, (term) => strengthOf(term, ["name"])),
    usual: cover(terms, (term) => Math.max(impliedBy(term, reading), usualFor(neighbours, term.word))),
  };
}

/** Whether the card's rubric has nothing to do with what is wanted, so that the words in its name are shared by chance, or pasted in. */
export function isStranger({ query, kinds, terms }: Reading): boolean {
  // In "nail salon" the nails that a hardware shop sells are no part of what is wanted.
  const named = query.kinds.flatMap(({ words }) => words);
  const sellers = query.sellers.filter(
    ({ words }) => words.length >= named.length || !words.every((word) => named.includes(word)),
  );
  const wanted = [...query.kinds, ...sellers];
  const isKnown = (term: Term): boolean => wanted.some(({ words }) => words.includes(term.word));
  return (
    closestKinship(wanted, kinds.rubric)?.relation === "other" &&
    cover(terms, (term) => Number(isKnown(term))) > 0.4 &&
    cover(terms, (term) => strengthOf(term, ["rubric", "prices"])) < 0.9
  );
}

/** How the name holds the query's words. A product's name says what it is, and after "for" what it only goes with. */
function nameFeatures({ terms, lines }: Reading): Named {
  const placesIn = (line: Line): number[] =>
    terms.map(({ hits }) => line.words.indexOf(hits.find((hit) => hit.line === line)?.own[0] as Word));
  const names = linesWith(lines, "name").map((line) => ({ words: line.words, places: placesIn(line) }));
  const isAdjacent = (place: number, at: number, all: number[]): boolean =>
    at > 0 && place > 0 && all[at - 1] === place - 1;
  const isAfterFor = ({ words, places }: (typeof names)[number]): boolean => {
    const link = words.findIndex(({ text }) => /^(for|для|with|compatible)$/.test(text));
    return link >= 0 && places.some((place) => place > link);
  };
  const last = terms.at(-1);
  return {
    phrase: Math.max(0, ...names.map(({ places }) => places.filter(isAdjacent).length / Math.max(1, terms.length - 1))),
    share: Math.max(
      0,
      ...names.map(({ words, places }) => places.filter((place) => place >= 0).length / (words.length || 1)),
    ),
    lastWord: last !== undefined && strengthOf(last, ["name", "rubric"]) > 0,
    afterFor: names.some(isAfterFor),
    brand: terms.some((term) => strengthOf(term, ["brand"]) > 0),
  };
}

/** What a card earns by keeping a constraint that only the right card would keep. */
function keptFeatures(reading: Reading): Named {
  if (isStranger(reading)) return {};
  const kept = reading.checks.filter(
    ({ constraint: { kind }, compliance }) => compliance?.holds && (kind === "brand" || kind === "amenity"),
  );
  return Object.fromEntries(kept.map(({ constraint }) => [constraint.kind, true]));
}

/** How far the card is, against the usual reach. Each kind of place has a weight of its own for it, so that labels can move its reach. */
function distanceFeatures({ checks, kinds }: Reading): Named {
  const { metres, reach } = checks.find(({ constraint }) => constraint.kind === "distance")?.compliance ?? {};
  if (metres === undefined || reach === undefined) return {};
  const far = Math.min(2, Math.max(-2, Math.log10((metres + 100) / reach)));
  const own = kinds.rubric.slice(0, 1).flatMap(({ id }) => [
    [`far:${id}`, far],
    [`known:${id}`, 1],
  ]);
  return { far, known: 1, ...Object.fromEntries(own) };
}

/** What sort of query and card these are. It says nothing of relevance, but a team's labels may follow it. */
function shapeFeatures(reading: Reading): Named {
  const { query, terms, checks, lines } = reading;
  const numberIn = (role: "stars" | "reviewCount"): number => Number.parseFloat(linesWith(lines, role)[0]?.text ?? "");
  const conditions = checks.flatMap(({ constraint: { kind }, compliance }) => [
    [`asks:${kind}`, true],
    ...(compliance?.holds ? [[`keeps:${kind}`, true]] : []),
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
    // A product has no rubric, and the other words of its name say what sort of thing it is.
    thing:
      rubric === ""
        ? [...new Set(linesWith(reading.lines, "name").flatMap(({ words }) => words.map(({ stem }) => stem)))].filter(
            (stem) => !/\d/.test(stem) && !terms.some(({ word }) => word.stem === stem),
          )
        : [],
    asked: checks.map(({ constraint }) => fixedWording(constraint.asked)),
  };
}
