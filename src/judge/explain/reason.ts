import { labelOf, type Scale } from "../../pairs/scale.ts";
import { shorten } from "../../text/tokens.ts";
import { type Word, wordsOf } from "../../text/words.ts";
import type { Recalled } from "../memory/memory.ts";
import { type Check, type Finding, isBroken } from "../parse/constraints/constraint.ts";
import type { Reading } from "../parse/reader.ts";
import { closestKinship, satisfies } from "../parse/vocabulary/relation.ts";
import { impliedBy } from "../tiers/fast/features.ts";
import type { FastAnswer } from "../tiers/fast/tier.ts";

/** A clause, and whether it speaks for relevance. */
type Point = readonly [clause: string, inFavour: boolean];

/** A pull of this size moves an even chance to about 62%. */
const NOTABLE_PULL = 0.5;

/** What speaks for the verdict, then what speaks against it. A broken constraint is always named. */
export function reasonFor(answer: FastAnswer, reading: Reading, similar: readonly Recalled[], scale: Scale): string {
  const breaches = reading.checks.filter(isBroken).map(describeBreach);
  if (answer.vetoed) return `${sentence(breaches)} That rules it out.`;

  const isHigh = answer.grade >= (scale.length - 1) / 2;
  const points: Point[] = [
    ...breaches.map((clause): Point => [clause, false]),
    ...kindPoints(reading),
    ...wordPoints(reading),
    ...reading.checks.flatMap(conditionPoints),
    ...votePoints(similar, scale),
    ...habitPoints(answer, isHigh),
  ];
  const clausesFor = (side: boolean): string[] =>
    points.filter(([, inFavour]) => inFavour === side).map(([clause]) => clause);
  const [pro, contra] = [clausesFor(isHigh), clausesFor(!isHigh)];
  const fallback = isHigh ? "on balance the card is near enough to the query" : "on balance the match is too weak";
  return sentence(pro.length > 0 ? pro : [fallback]) + (contra.length > 0 ? ` However, ${contra.join("; ")}.` : "");
}

export function describeBreach({ constraint, finding }: Check & { finding: Finding }): string {
  return `the query asks for ${constraint.asked}, but the card says «${shorten(finding.line.text, 120)}»`;
}

function kindPoints({ query, kinds, rubric, title }: Reading): Point[] {
  const [own, card] = kinds.rubric.length > 0 ? [kinds.rubric, rubric] : [kinds.name, shorten(title, 60)];
  const quote = (words: readonly Word[]): string => {
    const places = words.map((word) => query.words.indexOf(word));
    return phrase(query.words.slice(Math.min(...places), Math.max(...places) + 1));
  };
  const named = closestKinship(query.kinds, own);
  const seller = closestKinship(query.sellers, own);
  if (named && satisfies(named)) return [[`«${card}» is the kind of place asked for`, true]];
  if (seller && satisfies(seller)) return [[`«${card}» usually offers ${quote(seller.words)}`, true]];
  const isInCard = (word: Word): boolean => wordsOf(card).some(({ stem }) => stem === word.stem);
  if (!named || named.words.every(isInCard)) return [];
  const isClose = named.relation === "broader" || named.relation === "related";
  return [[`«${card}» is ${isClose ? "close to" : "another kind of place than"} ${quote(named.words)}`, isClose]];
}

function wordPoints(reading: Reading): Point[] {
  const found = reading.terms.filter(({ hits }) => hits.length > 0);
  const missing = reading.terms.filter((term) => term.hits.length === 0 && impliedBy(term, reading) === 0);
  const list = (terms: typeof found): string =>
    terms
      .slice(0, 5)
      .map(({ word }) => phrase([word]))
      .join(", ");
  const points: Point[] = [];
  if (found.length > 0) points.push([`the card mentions ${list(found)}`, true]);
  if (missing.length > 0) points.push([`the card does not mention ${list(missing)}`, false]);
  return points;
}

function conditionPoints({ constraint: { kind, asked }, finding }: Check): Point[] {
  // A brand is also a word of the query, and has been spoken of.
  if (kind === "brand" || finding?.holds === false) return [];
  if (kind === "place")
    return [finding ? [`it is in ${asked}`, true] : [`nothing shows that it is in ${asked}`, false]];
  return [finding ? [`the card confirms ${asked}`, true] : [`the card does not confirm ${asked}`, false]];
}

function votePoints(similar: readonly Recalled[], scale: Scale): Point[] {
  const counts = scale.map((_, grade) => similar.filter(({ example }) => example.grade === grade).length);
  const most = Math.max(...counts);
  if (most * 2 <= similar.length) return [];
  const grade = counts.indexOf(most);
  const who =
    similar.length === 1 ? "a similar learned pair has" : `${most} of ${similar.length} similar learned pairs have`;
  return [[`${who} the label ${labelOf(scale, grade)}`, grade >= (scale.length - 1) / 2]];
}

/** A team's labels can follow things that are no part of the card. Where that sways a verdict, the reader must know. */
function habitPoints({ pulls }: FastAnswer, isHigh: boolean): Point[] {
  const sway = (pattern: RegExp): number =>
    pulls.reduce((sum, [name, pull]) => sum + (pattern.test(name) ? pull : 0), 0) * (isHigh ? 1 : -1);
  const way = `the learned labels run ${isHigh ? "higher" : "lower"} for`;
  if (sway(/^shape\.\w+:place/) >= NOTABLE_PULL) return [[`${way} queries that name a place`, isHigh]];
  return sway(/^(shape|cue|vote|turnout)\./) >= NOTABLE_PULL ? [[`${way} queries and cards like these`, isHigh]] : [];
}

function phrase(words: readonly Word[]): string {
  return `«${shorten(words.map(({ text }) => text).join(" "), 60)}»`;
}

function sentence(clauses: readonly string[]): string {
  const text = clauses.join("; ");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
