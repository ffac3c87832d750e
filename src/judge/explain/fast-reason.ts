import { labelOf, type Scale } from "../../pairs/scale.ts";
import { shorten } from "../../text/tokens.ts";
import { asWritten, type Word, wordsOf } from "../../text/words.ts";
import type { Recalled } from "../memory/memory.ts";
import { type Check, isBroken } from "../parse/constraints/constraint.ts";
import type { Reading, Term } from "../parse/reader.ts";
import { closestKinship, satisfies } from "../parse/vocabulary/relation.ts";
import { impliedBy, isStranger } from "../tiers/fast/features.ts";
import type { FastAnswer } from "../tiers/fast/scorer.ts";
import { breachOf } from "./evidence.ts";
import type { Point, Reason } from "./reason.ts";

/** A point, and whether it speaks for relevance. */
type Sided = readonly [point: Point, inFavour: boolean];

/** A pull of this size moves an even chance to about 62%. */
const NOTABLE_PULL = 0.5;
const MOST_WORDS = 5;

/** What speaks for the grade, and what speaks against it. A broken constraint is always named. */
export function fastReason(answer: FastAnswer, reading: Reading, similar: readonly Recalled[], scale: Scale): Reason {
  const breaches = reading.checks.filter(isBroken).map(breachOf);
  if (answer.vetoed) return { code: "vetoed", breaches };

  const isHigh = isInUpperHalf(answer.grade, scale);
  const pullOf = (features: RegExp): number =>
    answer.pulls.reduce((sum, [name, pull]) => sum + (features.test(name) ? pull : 0), 0) * (isHigh ? 1 : -1);
  const groups: [features: RegExp, points: Sided[]][] = [
    [/^broken\./, breaches.map((breach): Sided => [breach, false])],
    [/^kind\./, kindPoints(reading)],
    [/^match\./, wordPoints(reading)],
    [/^(kept|distance)\./, reading.checks.flatMap(constraintPoints)],
    [
      /^rerank\./,
      reading.rerank === undefined ? [] : [[{ code: "reranked", isHigher: reading.rerank > 0 }, reading.rerank > 0]],
    ],
    [/^vote\./, votePoints(similar, scale)],
    [/^(shape|cue|turnout)\./, biasPoints(answer, isHigh)],
  ];
  // What pulled hardest towards the grade comes first.
  const points = groups.sort(([a], [b]) => pullOf(b) - pullOf(a)).flatMap(([, own]) => own);
  const on = (side: boolean): Point[] => points.filter(([, inFavour]) => inFavour === side).map(([point]) => point);
  const hasAllWords = reading.terms.every(({ hits }) => hits.length > 0);
  return { code: "weighed", isHigh, hasAllWords, pro: on(isHigh), contra: on(!isHigh) };
}

function kindPoints(reading: Reading): Sided[] {
  const { query, kinds, rubric, title } = reading;
  const [own, card] = kinds.rubric.length > 0 ? [kinds.rubric, rubric] : [kinds.name, shorten(title, 60)];
  const quote = (words: readonly Word[]): string => {
    const places = words.map((word) => query.words.indexOf(word));
    return phrase(query.words.slice(Math.min(...places), Math.max(...places) + 1), query.text);
  };
  const named = closestKinship(query.kinds, own);
  const seller = closestKinship(query.sellers, own);
  if (named && satisfies(named)) return [[{ code: "sameKind", card }, true]];
  if (seller && satisfies(seller)) return [[{ code: "offers", card, wanted: quote(seller.words) }, true]];
  const isInCard = (word: Word): boolean => wordsOf(card).some(({ stem }) => stem === word.stem);
  if (!named && seller && isStranger(reading))
    return [[{ code: "notOffered", card, wanted: quote(seller.words) }, false]];
  if (!named || (named.words.every(isInCard) && !isStranger(reading))) return [];
  const isClose = named.relation === "broader" || named.relation === "related";
  return [[{ code: isClose ? "closeKind" : "otherKind", card, wanted: quote(named.words) }, isClose]];
}

function wordPoints(reading: Reading): Sided[] {
  const found = reading.terms.filter(({ hits }) => hits.length > 0);
  const missing = reading.terms.filter((term) => term.hits.length === 0 && impliedBy(term, reading) === 0);
  const first = (quotes: readonly string[]): string[] => [...new Set(quotes)].slice(0, MOST_WORDS);
  const ownWords = ({ hits }: Term): string[] =>
    hits
      .toSorted((a, b) => b.likeness - a.likeness)
      .slice(0, 1)
      .map(({ own, line }) => phrase(own, line.statement));
  const points: Sided[] = [];
  if (found.length > 0) points.push([{ code: "mentions", words: first(found.flatMap(ownWords)) }, true]);
  if (missing.length > 0)
    points.push([
      { code: "lacks", words: first(missing.map(({ word }) => phrase([word], reading.query.text))) },
      false,
    ]);
  return points;
}

function constraintPoints({ constraint: { kind, asked }, compliance }: Check): Sided[] {
  // A brand is also a word of the query, and has been spoken of.
  if (kind === "brand" || compliance?.holds === false) return [];
  if (compliance?.metres !== undefined) return [[{ code: "distance", asked, metres: compliance.metres }, true]];
  if (!compliance && asked.code === "with") return [];
  return [compliance ? [{ code: "confirmed", asked }, true] : [{ code: "unconfirmed", asked }, false]];
}

function votePoints(similar: readonly Recalled[], scale: Scale): Sided[] {
  const counts = scale.map((_, grade) => similar.filter(({ example }) => example.grade === grade).length);
  const [agreeing, total] = [Math.max(...counts), similar.length];
  if (agreeing * 2 <= total) return [];
  const grade = counts.indexOf(agreeing);
  return [[{ code: "similarPairs", agreeing, total, label: labelOf(scale, grade) }, isInUpperHalf(grade, scale)]];
}

/** A team's labels can follow things that are no part of the card. Where that sways a verdict, the reader must know. */
function biasPoints({ pulls }: FastAnswer, isHigher: boolean): Sided[] {
  const sways = (features: RegExp): boolean =>
    pulls.reduce((sum, [name, pull]) => sum + (features.test(name) ? pull : 0), 0) * (isHigher ? 1 : -1) >=
    NOTABLE_PULL;
  if (sways(/^shape\.\w+:place/)) return [[{ code: "placeBias", isHigher }, isHigher]];
  return sways(/^(shape|cue|vote|turnout)\./) ? [[{ code: "bias", isHigher }, isHigher]] : [];
}

function isInUpperHalf(grade: number, scale: Scale): boolean {
  return grade >= (scale.length - 1) / 2;
}

/** The words as `text` spells them. */
function phrase(words: readonly Word[], text: string): string {
  return shorten(words.map((word) => asWritten(word, text)).join(" "), 60);
}
