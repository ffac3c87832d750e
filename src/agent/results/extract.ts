import { sampled } from "./preview.ts";
import type { Result } from "./results.ts";

/** A result for a person or another harness: `rows` are the first `shown` of `count`, and the file at `path` has all. */
export interface Extract extends Omit<Result, "input" | "show" | "supplied"> {
  readonly path: string;
  readonly shown: number;
}

const LISTED = 20;

/** `mostSize` bounds the rows, in characters of JSON. */
export function extractOf(
  { input, show, supplied, rows: all, ...rest }: Result & { path: string },
  mostSize = Infinity,
): Extract {
  let size = 0;
  const rows = (show === undefined ? all.slice(0, LISTED).map(sampled) : all.slice(0, show)).filter((row, at) => {
    size += JSON.stringify(row).length;
    return at === 0 || size <= mostSize;
  });
  return { ...rest, shown: rows.length, rows };
}
