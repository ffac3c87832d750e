import { CELL_GAP } from "./passages.ts";

/** Text at a place on a page. `y` grows downwards. */
export interface Piece {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** The height of its letters. */
  readonly size: number;
}

interface Row {
  text: string;
  right: number;
  readonly y: number;
}

/** Gaps, in heights of a letter. */
const WORD_GAP = 0.15;
const COLUMN_GAP = 1.2;
const MOST_CELL_LINES = 6;
const MOST_CELL_LENGTH = 30;

/** Pieces on one line make a row, in whatever order a table was drawn. Columns of prose stay one after the other. */
export function textOfPieces(pieces: readonly Piece[]): string {
  const closed: Row[] = [];
  const rows: Row[] = [];
  let lastY = Number.NEGATIVE_INFINITY;
  for (const { text, x, y, width, size } of pieces.filter((piece) => piece.text.trim())) {
    if (y < lastY - size && isProse(rows.filter((row) => row.y > y - size))) closed.push(...rows.splice(0));
    lastY = y;
    const row = rows.findLast((each) => Math.abs(each.y - y) < size * 0.6 && each.right < x + size);
    if (!row) {
      rows.push({ text, right: x + width, y });
      continue;
    }
    const gap = (x - row.right) / size;
    const isRaisedFigure = row.y - y > size / 4 && /\d$/.test(row.text) && /^\d/.test(text);
    row.text += (gap > COLUMN_GAP ? CELL_GAP : gap > WORD_GAP ? " " : isRaisedFigure ? "^" : "") + text;
    row.right = x + width;
  }
  return [...closed, ...rows].map(({ text }) => text.replace(/\s+/g, " ").replace(/(?: ?\.){5,}/g, " …")).join("\n");
}

function isProse(rows: readonly Row[]): boolean {
  const long = rows.filter(({ text }) => (text.split(CELL_GAP).at(-1) ?? "").length > MOST_CELL_LENGTH);
  return rows.length > MOST_CELL_LINES && long.length > rows.length / 3;
}
