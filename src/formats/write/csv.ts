import { guardFormula } from "../formula.ts";
import type { Draft } from "./draft.ts";
import type { Grid, GridValue } from "./grid.ts";

/** Without it, Excel reads UTF-8 in the system's old code page. */
const BYTE_ORDER_MARK = "\uFEFF";
const NEEDS_QUOTES = /[",;\t\r\n]|^\s/;

export async function writeCsv(grid: Grid, delimiter: string, draft: Draft, isForExcel = true): Promise<void> {
  if (isForExcel) await draft.write(BYTE_ORDER_MARK);
  for await (const values of grid) await draft.write(csvLine(values, delimiter));
}

export function csvLine(values: readonly GridValue[], delimiter: string): string {
  return `${values.map(csvCell).join(delimiter)}\r\n`;
}

export function csvCell(value: GridValue): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = guardFormula(value);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
