import { MAX_ROW_SIZE } from "../limits.ts";
import type { Position } from "./row.ts";
import type { TextChunk } from "./text.ts";

export interface Line extends Position {
  /** Without its ending. Null for a line past the row limit, which is dropped as it is read. */
  text: string | null;
}

/** Lines that end in LF, CRLF or CR. */
export async function* linesOf(chunks: AsyncIterable<TextChunk> | Iterable<TextChunk>): AsyncGenerator<Line> {
  let count = 0;
  let unfinished: string | null = "";
  let afterReturn = false;
  let behind: number | null = null;
  for await (const { text, progress } of chunks) {
    const pieces = text
      .slice(afterReturn && text.startsWith("\n") ? 1 : 0)
      .split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    if (text) afterReturn = text.endsWith("\r");
    const start: number = behind ?? 0;
    const last = pieces.pop() ?? "";
    for (const [index, piece] of pieces.entries()) {
      const share = progress === null ? null : start + ((progress - start) * (index + 1)) / pieces.length;
      yield { text: extend(unfinished, piece), place: `line ${++count}`, progress: share };
      unfinished = "";
    }
    unfinished = extend(unfinished, last);
    behind = progress;
  }
  if (unfinished !== "") yield { text: unfinished, place: `line ${count + 1}`, progress: behind };
}

function extend(line: string | null, piece: string): string | null {
  return line === null || line.length + piece.length > MAX_ROW_SIZE ? null : line + piece;
}
