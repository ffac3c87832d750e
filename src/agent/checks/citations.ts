import type { Row } from "../command.ts";
import type { Result } from "../results/results.ts";

/** A result, or one row of it. */
export interface Cited {
  readonly result: Result;
  /** From 1. */
  readonly row?: number;
}

export type Lookup = (handle: string) => Result | undefined;

const CODE = /(```.*?(?:```|$)|`[^`\n]+`)/s;
/** Ours, and the bare numbers and footnotes that a model writes out of habit, which would pass for our numbered sources. */
const CITATION =
  /[[【]\s*(?:(?:sources?|источник\p{L}*):?\s*)?(r\d+[^\][】\n]{0,120}|\^?[1-9]\d?(?:\s*[,–-]\s*[1-9]\d?){0,2})\s*[\]】](?:\([^()\s]*\))?|\((r\d+:[\d\s,;:r–-]+)\)/giu;
/** What stands before the likes of `sys.argv[1]`. */
const INDEXED = /(?:[a-z][._][a-z]\w*|\b(?:[a-z]|arr|args|argv|list|nums|data|rows?|items))$/;
const PLACE = /[,;\s]+(?:pages?|pp?\.|lines?|sheet|стр|с\.)[^;]*/g;
const REFERENCE = /^(r\d+)?(?:[:.#]?(\d+)(?:[-–](?:r\d+:)?(\d+))?)?$/;
const LINK =
  /\b(?:https?:\/\/(?!localhost\b|127\.0\.0\.1\b)|www\.)(?:[^\s<>"'`()[\]]|\([^\s()]*\))+(?<![.,;:!?*_»”])/gi;
const MOST_ROWS = 50;

/** Code is left as it is: `rows[1]` cites nothing. `cited` is undefined for a citation that points nowhere. */
export function replaceCitations(
  answer: string,
  lookup: Lookup,
  replace: (cited: Cited[] | undefined, written: string) => string,
): string {
  const inProse = (prose: string): string =>
    prose.replace(CITATION, (written, square: string | undefined, round: string | undefined, at: number) => {
      const isIndex = /^\[\d/.test(written) && INDEXED.test(prose.slice(Math.max(0, at - 30), at));
      return isIndex ? written : replace(resolve(square ?? round ?? "", lookup), written);
    });
  return answer
    .split(CODE)
    .map((part, at) => (at % 2 ? part : inProse(part)))
    .join("");
}

export function linksIn(text: string): string[] {
  return text.split(CODE).flatMap((part, at) => (at % 2 ? [] : (part.match(LINK) ?? [])));
}

export function withoutLinks(text: string): string {
  return text.replace(LINK, " ");
}

export function rowOf({ result, row }: Cited): Row | undefined {
  return row === undefined ? undefined : result.rows[row - 1];
}

/** `r1`, `r1:2`, `r1:2-4`, `r1:2,5`, or several of these. */
function resolve(inner: string, lookup: Lookup): Cited[] | undefined {
  const cited: Cited[] = [];
  for (const reference of inner
    .toLowerCase()
    .replace(PLACE, "")
    .replace(/\s*([:–-])\s*/g, "$1")
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [isRead, handle, first, last = first] = REFERENCE.exec(reference) ?? [];
    const result = handle ? lookup(handle) : cited.at(-1)?.result;
    const [from, to] = [Number(first), Number(last)];
    if (!isRead || !result || from < 1 || to < from || to > result.count) return undefined;
    if (first === undefined || to - from >= MOST_ROWS) cited.push({ result });
    else for (let row = from; row <= to; row++) cited.push({ result, row });
  }
  return cited;
}
