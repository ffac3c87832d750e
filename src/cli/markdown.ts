import { stripVTControlCharacters } from "node:util";
import { printable, styled } from "./print.ts";

const WIDEST = 100;
const RULE = /^\s*\|?[\s:|-]*-[\s:|-]*$/;

/** A model's Markdown as a terminal's lines: wrapped, with its emphasis shown and its tables aligned. A pipe gets it as written. */
export function terminalLines(
  markdown: string,
  { isTTY, columns }: Pick<NodeJS.WriteStream, "isTTY" | "columns"> = process.stdout,
): string[] {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => printable(line.replaceAll("\t", "    ")));
  if (!isTTY) return linesOf(markdown);
  const blocks = markdown.split(/(^```.*?^```$|(?:^\|[^\n]*\|[ \t]*(?:\n(?=\|)|$)){2,})/ms);
  return blocks.flatMap((block, at) => {
    if (at % 2 === 0)
      return block === ""
        ? []
        : linesOf(block.replace(/^\n|\n$/g, "")).flatMap((line) =>
            wrapped(inline(line), Math.min(columns || WIDEST, WIDEST)),
          );
    return block.startsWith("```")
      ? linesOf(block)
          .slice(1, -1)
          .map((line) => `    ${line}`)
      : aligned(linesOf(block));
  });
}

const widthOf = (text: string): number => stripVTControlCharacters(text).length;

function inline(line: string): string {
  return line
    .replace(/^#{1,6} +(.*)/, "**$1**")
    .replace(
      /`([^`]+)`|(?<![\w*])(\*{1,2})([^\s*](?:[^*]*[^\s*])?)\2(?![\w*])/g,
      (_, code: string | undefined, stars: string, text: string) =>
        code ? styled("cyan", code) : styled(stars === "*" ? "italic" : "bold", text),
    );
}

function wrapped(line: string, width: number): string[] {
  const [start = ""] = /^\s*(?:[-*] |\d+\. )?/.exec(line) ?? [];
  const lines: string[] = [];
  for (const word of line.slice(start.length).split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push((last === undefined ? start : " ".repeat(start.length)) + word);
  }
  return lines;
}

function aligned(lines: readonly string[]): string[] {
  const rows = lines
    .filter((line) => !RULE.test(line))
    .map((line) =>
      line
        .trim()
        .slice(1, -1)
        .split(/(?<!\\)\|/)
        .map((cell) => inline(cell.trim())),
    );
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(...rows.map((row) => widthOf(row[column] ?? ""))) - widthOf(cell));
  return rows
    .map((row) => `  ${row.map(pad).join("  ")}`.trimEnd())
    .map((line, at) => (at === 0 ? styled("bold", line) : line));
}
