import { InputError } from "../../errors.ts";
import type { Format } from "../format.ts";
import type { Bytes } from "./bytes.ts";

const FOREIGN_SIGNATURES = [
  ["\x1f\x8b", "is compressed with gzip. Unpack it first."],
  ["\xd0\xcf\x11\xe0", "is an old .xls workbook, or has a password. Save it as a plain .xlsx."],
  ["%PDF-", "is a PDF. Export the table as CSV or .xlsx."],
] as const;

/** The format that the first bytes prove, whatever the file is called. Throws for one that cannot be read. */
export function sniffBinary({ name, head }: Bytes): Format | undefined {
  const signature = head.toString("latin1", 0, 8);
  const foreign = FOREIGN_SIGNATURES.find(([start]) => signature.startsWith(start));
  if (foreign) throw new InputError(`${name} ${foreign[1]}`);
  if (signature.startsWith("PK\x03\x04")) return "xlsx";
  return signature.startsWith("PAR1") ? "parquet" : undefined;
}

/** People call JSON and JSONL by each other's extension, so `named` only settles what the text leaves open. */
export function sniffText(head: string, named: Format | undefined): Format {
  const start = head.trimStart();
  if (/^\[\s*[{\]]/.test(start) || /^\{\s*\n\s*"/.test(start)) return "json";
  if (!/^\{\s*"/.test(start)) return named ?? "csv";
  return named === "jsonl" || /\}\s*[\r\n]\{/.test(start) ? "jsonl" : "json";
}
