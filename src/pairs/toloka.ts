// Toloka and Yandex Tasks give each column a prefix. Only INPUT describes the pair.
import { type Leaves, scalarText } from "./values.ts";

const INPUT = /^INPUT:/;
const UNFINISHED = ["REJECTED", "SKIPPED", "EXPIRED", "ACTIVE"];

export function withoutInputPrefix(column: string): string {
  return column.replace(INPUT, "");
}

export function isAboutAssignment(column: string): boolean {
  return /^(OUTPUT|GOLDEN|HINT|ASSIGNMENT|TASK|ACCEPT):/.test(column);
}

/** The name of one of the worker's answers. Undefined for any other column. */
export function answerName(column: string): string | undefined {
  return /^OUTPUT:(.+)/.exec(column)?.[1];
}

export function isRejected(row: Leaves): boolean {
  const status = scalarText(row.get("ASSIGNMENT:status")).toUpperCase();
  return UNFINISHED.includes(status) || scalarText(row.get("ACCEPT:verdict")) === "-";
}
