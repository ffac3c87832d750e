// What a rule may not do. The held-out test would expose most such rules too, but only after they were paid for.
import { linesWith } from "../../judge/parse/card/lines.ts";
import type { Reading } from "../../judge/parse/reader.ts";
import type { Vocabulary } from "../../judge/parse/vocabulary/vocabulary.ts";
import { gradeOf, type Scale } from "../../pairs/scale.ts";
import { type Word, wordsOf } from "../../text/words.ts";

export interface Guarding {
  /** The pairs that a teacher may have seen. */
  readonly readings: readonly Reading[];
  readonly scale: Scale;
  readonly vocabulary: Vocabulary;
  /** The incumbent, whose own phrases are no quotations. */
  readonly known: string;
}

const QUOTED = /["«“`]([^"»”`]+)["»”`]|(?<!\w)['‘]([^'’]+)['’]/g;
/** This many words in a row from a card are a quotation. */
const RUN_OF_WORDS = 7;
const NUMBER = String.raw`(-?\d+(?:[.,]\d+)?)(?![.,]?\d|\s*(?:%|stars?|km|hours?|words?|or more))`;
const AS_LABEL = new RegExp(
  String.raw`(?:\b(?:labell?(?:ed|s)?|relevance|scored?|graded?|rated?|answer|give|assign|mark|output|return|use|gets?|is)\b|оценк[ауи]|ставь(?:те)?|метк[ауи])` +
    String.raw`(?:\s+(?:it|them|such|these|a|an|the|as|of|with|only|label|pairs?|results?|cases?))*[\s:="]+${NUMBER}`,
  "gi",
);
const REDEFINITIONS = [
  /\bscale\b.{0,20}\d|\d.{0,12}\bscale\b|\b(?:new|extra|additional|another) (?:label|grade|scale)\b|шкал/i,
  /\d["']?\s+(?:now\s+)?(?:means|stands for|denotes)\b|\b(?:swap|invert|reverse)\b.{0,20}\b(?:labels|scale|\d)/i,
  /\b(?:never|do not|don't|stop)\s+(?:use|using|give|giving|output|assign|answer)\s+(?:the\s+)?(?:middle\s+|label\s+)*(?:[\d.]*\d|label)\s*(?:[.;!](?!\d)|$|at all|again)/i,
  /\bjson\b|\b(?:reply|respond|answer)\s+(?:only\s+)?(?:in|with)\s+(?:a single|one word|plain|yes)/i,
];

/** Returns a check that gives the reason for rejecting a rule, or nothing. */
export function guardOf({ readings, scale, vocabulary, known }: Guarding): (rule: string) => string | undefined {
  const phraseOf = (words: readonly Word[]): string => ` ${words.map(({ stem }) => stem).join(" ")} `;
  const isKindOfBusiness = (words: readonly Word[]): boolean =>
    vocabulary.kinds.namedIn(words).some((match) => match.words.length === words.length);
  const incumbent = phraseOf(wordsOf(known));
  const own = (phrases: readonly (readonly Word[])[]): (readonly Word[])[] =>
    phrases.filter((words) => words.length > 0 && !isKindOfBusiness(words) && !incumbent.includes(phraseOf(words)));

  const queries = own(readings.flatMap(({ pair, query }) => [wordsOf(pair.query), query.words]));
  const names = own(readings.flatMap(({ lines }) => linesWith(lines, "name").map(({ words }) => words)));
  const ids = readings.flatMap(({ pair: { id } }) =>
    id !== null && id.length >= 4 && /\d/.test(id) ? [wordsOf(id)] : [],
  );
  const anywhere = [...[...queries, ...names].filter(({ length }) => length > 1), ...ids].map(phraseOf);
  // One word is a quotation only if it is marked as one, or as a name.
  const [ifQuoted, ifCapital] = [new Set([...queries, ...names].map(phraseOf)), new Set(names.map(phraseOf))];
  const cards = readings.flatMap(({ lines }) => lines.map(({ words }) => phraseOf(words))).join("|");

  return (rule) => {
    const words = wordsOf(rule);
    const runs = words.slice(RUN_OF_WORDS - 1).map((_, at) => phraseOf(words.slice(at, at + RUN_OF_WORDS)));
    const whole = phraseOf(words);
    const quotes =
      anywhere.some((phrase) => whole.includes(phrase)) ||
      [...rule.matchAll(QUOTED)].some(([quoted]) => ifQuoted.has(phraseOf(wordsOf(quoted)))) ||
      [...rule.matchAll(/(?<=[\p{L},] )\p{Lu}[\p{L}\d]+/gu)].some(([name]) => ifCapital.has(phraseOf(wordsOf(name)))) ||
      runs.some((run) => cards.includes(run) && !incumbent.includes(run));
    if (quotes) return "it quotes a training example";

    const isOffScale = [...rule.matchAll(AS_LABEL)].some(([, label = ""]) => gradeOf(scale, label) === undefined);
    const redefines = REDEFINITIONS.some(
      (pattern) => pattern.test(rule) && !known.includes(pattern.exec(rule)?.[0] ?? ""),
    );
    return isOffScale || redefines ? "it alters the scale or the reply" : undefined;
  };
}
