/** In characters. `TOO_BIG` spells it out, because formatting a number would load the locale data at every start. */
export const MAX_ROW_SIZE = 1_000_000;
/** Objects and lists within each other, the row itself included. */
export const MAX_DEPTH = 20;
/** In bytes, for what is parsed in one piece: a JSON file, Parquet on a pipe, a Parquet row group. */
export const MAX_WHOLE_SIZE = 256_000_000;
/** In bytes. A workbook is zipped, and takes many times its size in memory. */
export const MAX_WORKBOOK_SIZE = 50_000_000;

export const TOO_BIG = "the row is longer than 1,000,000 characters. Shorten it.";
export const TOO_DEEP = `the row is nested more than ${MAX_DEPTH} levels deep. Flatten it.`;

/** The limit that a row breaks, as a message. Stops at the first excess, so it is safe on a circular object. */
export function brokenLimit(row: unknown): string | null {
  let size = 0;
  const visit = (value: unknown, depth: number): string | null => {
    size += typeof value === "string" ? value.length : 1;
    if (size > MAX_ROW_SIZE) return TOO_BIG;
    if (typeof value !== "object" || value === null) return null;
    if (depth > MAX_DEPTH) return TOO_DEEP;
    for (const item of Object.values(value)) {
      const broken = visit(item, depth + 1);
      if (broken) return broken;
    }
    return null;
  };
  return visit(row, 1);
}
