import { extname } from "node:path";

export const FORMATS = ["jsonl", "json", "csv", "tsv", "xlsx", "parquet"] as const;
export type Format = (typeof FORMATS)[number];

/** The path that stands for standard input or standard output. */
export const STANDARD_STREAM = "-";

export function formatOfPath(path: string): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return extension === "ndjson" ? "jsonl" : FORMATS.find((format) => format === extension);
}
