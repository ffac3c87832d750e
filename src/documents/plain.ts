import { type Line, linesOf, numberedPassages, sectionPassages } from "./passages.ts";
import type { Content } from "./read.ts";

const FRONT_MATTER = /^---\n.*?\n---\n/s;
const FENCE = /^\s*(```|~~~)/;
const HEADING = /^ {0,3}#{1,6}\s+(\S.*)/;
const UNDERLINE = /^(={3,}|-{3,})\s*$/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;

export function readPlain(text: string): Content {
  return { passages: numberedPassages(linesOf(text), "line") };
}

export function readMarkdown(markdown: string): Content {
  const front = FRONT_MATTER.exec(markdown)?.[0] ?? "";
  const texts = markdown.slice(front.length).split("\n");
  const lines: Line[] = linesOf(front);
  let fence: string | undefined;
  let header: string | undefined;
  for (const [at, text] of texts.entries()) {
    const mark = FENCE.exec(text)?.[1];
    if (mark && (fence ?? mark) === mark) fence = fence ? undefined : mark;
    if (!text.includes("|")) header = undefined;
    const next = texts[at + 1] ?? "";
    const heading = HEADING.exec(text)?.[1] ?? (/^[\p{L}\d]/u.test(text) && UNDERLINE.test(next) ? text : undefined);
    if (heading && !fence) lines.push({ text: heading.trim().replace(/ #+$/, ""), isHeading: true });
    else if (fence || !UNDERLINE.test(text)) lines.push({ text, header });
    if (TABLE_RULE.test(next)) header = text;
  }
  const title = lines.find((line) => line.isHeading)?.text;
  return title ? { title, passages: sectionPassages(lines) } : readPlain(markdown);
}
