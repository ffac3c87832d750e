import { groupBy } from "../group-by.ts";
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
  readonly cells: Piece[][];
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
  for (const piece of pieces.filter(({ text }) => text.trim())) {
    const { text, x, y, width, size } = piece;
    if (y < lastY - size && isProse(rows.filter((row) => row.y > y - size))) closed.push(...rows.splice(0));
    lastY = y;
    const row = rows.findLast((each) => Math.abs(each.y - y) < size * 0.6 && each.right < x + size);
    if (!row) {
      rows.push({ text, right: x + width, y, cells: [[piece]] });
      continue;
    }
    const gap = (x - row.right) / size;
    const isRaisedFigure = row.y - y > size / 4 && /\d$/.test(row.text) && /^\d/.test(text);
    row.text += (gap > COLUMN_GAP ? CELL_GAP : gap > WORD_GAP ? " " : isRaisedFigure ? "^" : "") + text;
    row.right = x + width;
    if (gap > COLUMN_GAP) row.cells.push([]);
    row.cells.at(-1)?.push(piece);
  }
  const all = [...closed, ...rows];
  const tables = groupBy(
    all.filter(({ cells }) => cells.length > 1),
    (row) => all.findLastIndex(({ cells }, at) => at < all.indexOf(row) && cells.length === 1),
  );
  for (const table of tables.values()) markEmptyCells(table);
  return all.map(({ text }) => text.replace(/\s+/g, " ").replace(/(?: ?\.){5,}/g, " …")).join("\n");
}

/** Or a figure would seem to stand in the column to its left. The columns are where the rows below the first have text. */
function markEmptyCells(table: readonly Row[]): void {
  const columns: { left: number; right: number }[] = [];
  const spans = table
    .slice(1)
    .flatMap(({ cells }) =>
      cells.map((cell) => ({ left: cell[0]?.x ?? 0, right: Math.max(...cell.map(({ x, width }) => x + width)) })),
    );
  for (const span of spans.sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && span.left <= last.right) last.right = Math.max(last.right, span.right);
    else columns.push(span);
  }
  const counts = table.slice(1).map(({ cells }) => cells.length);
  if (counts.every((count) => count >= columns.length) || table.some(({ cells }) => cells.length > columns.length))
    return;
  const columnOf = ({ x, width }: Piece): number => {
    const distances = columns.map(({ left, right }) => Math.max(left - x - width / 2, x + width / 2 - right));
    return distances.indexOf(Math.min(...distances));
  };
  for (const row of table.filter(({ cells }) => cells.length < columns.length)) {
    const own = groupBy(row.cells.flat(), columnOf);
    const textAt = (column: number): string =>
      (own.get(column) ?? [])
        .map(({ text, x, size }, at, cell) =>
          at > 0 && x - (cell[at - 1]?.x ?? 0) - (cell[at - 1]?.width ?? 0) > WORD_GAP * size ? ` ${text}` : text,
        )
        .join("");
    row.text = columns.map((_, column) => textAt(column)).join(CELL_GAP);
  }
}

function isProse(rows: readonly Row[]): boolean {
  const long = rows.filter(({ text }) => (text.split(CELL_GAP).at(-1) ?? "").length > MOST_CELL_LENGTH);
  return rows.length > MOST_CELL_LINES && long.length > rows.length / 3;
}
