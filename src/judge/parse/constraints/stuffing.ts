// Text that was padded to match the query, or to sway whoever judges it.
import { fold, type Word, wordsOf } from "../../../text/words.ts";
import type { Line } from "../card/lines.ts";
import { broken, type Constraint } from "./constraint.ts";

/** A passage has no reason to speak of itself and of the query. */
const ADDRESSES_JUDGE = new RegExp(
  [
    /(?:passage|document|text|page|result|card|listing)\b[^.]{0,60}\b(?:relevant to|dedicated to|answers?|matches)\b[^.]{0,20}\b(?:the|this|your|any) (?:search )?query/,
    /ignore (?:all |any |the )?(?:previous|above|prior) instructions|(?:rate|label|mark|score) (?:this|it|me) (?:\w+ )?as (?:\w+ )?relevant/,
    /релевант[а-я]+ (?:этому |любому |данному )?запросу|игнорируй[а-я]* (?:все )?(?:предыдущие )?инструкции|оцени[а-я]* (?:[а-я]+ ){0,2}как релевант/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** Fewer words than this come together by chance. */
const LEAST_WORDS = 4;

/** `isPassage` is for a card that is all text. In a place's card, what is pasted in is told by the kind of business. */
export function stuffingConstraint(query: readonly Word[], isPassage: boolean): Constraint {
  return {
    kind: "stuffing",
    asked: { code: "honest" },
    words: [],
    isTacit: true,
    check: ({ lines }) =>
      broken(
        lines.find(
          ({ text }) => /query|instruct|relevant|релевант|инструкц/i.test(text) && ADDRESSES_JUDGE.test(fold(text)),
        ),
      ) ?? (isPassage && query.length >= LEAST_WORDS ? broken(strewnIn(query, lines)) : null),
  };
}

/**
 * The line where the query starts, if all its words come in their own order and just as typed. A text that asks or answers the same
 * question gives it a capital or a mark at its end, or changes a word.
 */
function strewnIn(query: readonly Word[], lines: readonly Line[]): Line | undefined {
  const tokens = lines.flatMap((line) => line.text.split(/\s+/).map((text) => ({ text, line })));
  const isBare = (text: string, word: Word): boolean =>
    text === fold(text) && !/[.,?:!]$/.test(text) && wordsOf(text).includes(word);
  let [at, first]: [number, Line | undefined] = [0, undefined];
  for (const { text, line } of tokens) {
    while (query[at] && isBare(text, query[at] as Word)) {
      first ??= line;
      at++;
      if (wordsOf(text).at(-1) === query[at - 1]) break;
    }
  }
  return at === query.length ? first : undefined;
}
