/** A row's values by the names of their columns. */
export type Cells = Record<string, unknown>;

export function isCells(value: unknown): value is Cells {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Date) &&
    !ArrayBuffer.isView(value)
  );
}

/** ISO 8601, without the time where it is midnight: spreadsheets keep a day as its first moment. */
export function dateText(date: Date): string {
  return Number.isNaN(date.getTime()) ? "" : date.toISOString().replace("T00:00:00.000Z", "");
}
