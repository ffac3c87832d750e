import type { Card, Field, Role } from "../../../pairs/pair.ts";
import { type Word, wordsOf } from "../../../text/words.ts";

/** The unit of pruning and of evidence: an alias, an item on offer, a review, a sentence of a long text. */
export interface Line {
  readonly field: Field;
  readonly text: string;
  /** What it states: the text, or for an attribute such as `wifi: true` its key and its value. */
  readonly statement: string;
  readonly words: readonly Word[];
  /** Whether it opens its field. Cards put there the main name, or a summary of the list that follows. */
  readonly isSummary: boolean;
}

const LONGEST_LINE = 600;
const ITEM_BREAK = /[|\n]/;
const ALIAS_BREAK = /[|\n;]/;
const ITEM_NUMBER = /^\d{1,3}[.)]\s+/;

const ATTRIBUTE_VALUE =
  /^(u?')?(true|false|yes|no|none|[01]|free|paid|limited|only|designated|available|unavailable|(not )?allowed|wlan|outside|да|нет|есть|истина|ложь|имеется|отсутствует|(не ?)?доступ(но|ен|на)|бесплатн[а-я]+|платн[а-я]+|разрешен[оаы]?|запрещен[оаы]?|можно|нельзя)'?$/i;

/** "attributes.OutdoorSeating" as "Outdoor Seating". The outer keys of nested attributes are mostly headings. */
function spaced(key: string): string {
  const inner = key
    .split(".")
    .filter((part, at, all) => at === all.length - 1 || !/attr|tags|feature|amenit|propert|option|^doc$/i.test(part));
  return inner
    .join(" ")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ");
}

export function linesOf(card: Card): Line[] {
  return card.flatMap((field) => {
    const lines: Line[] = [];
    for (const item of field.text.split(field.role === "name" ? ALIAS_BREAK : ITEM_BREAK)) {
      for (const text of piecesOf(item.trim().replace(ITEM_NUMBER, ""))) {
        const statement =
          field.role === "other" && ATTRIBUTE_VALUE.test(text) ? `${spaced(field.name)}: ${text}` : text;
        lines.push({ field, text, statement, words: wordsOf(statement), isSummary: lines.length === 0 });
      }
    }
    return lines;
  });
}

export function linesWith(lines: readonly Line[], ...roles: Role[]): Line[] {
  return lines.filter((line) => roles.includes(line.field.role));
}

/** Cuts a long item after a sentence, or failing that after a word. */
function piecesOf(item: string): string[] {
  const pieces: string[] = [];
  let rest = item;
  while (rest.length > LONGEST_LINE) {
    const start = rest.slice(0, LONGEST_LINE);
    const end =
      [start.lastIndexOf(". "), start.lastIndexOf(" ")].find((at) => at > LONGEST_LINE / 4) ?? LONGEST_LINE - 1;
    pieces.push(rest.slice(0, end + 1).trim());
    rest = rest.slice(end + 1).trimStart();
  }
  return rest === "" ? pieces : [...pieces, rest];
}
