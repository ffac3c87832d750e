import { extname } from "node:path";
import { InputError } from "../errors.ts";
import { encodingOfMark } from "./charset.ts";
import type { Source } from "./read.ts";

export type Kind = "pdf" | "docx" | "xlsx" | "picture" | "parquet" | "html" | "csv" | "markdown" | "text";

const PICTURES = [
  [/^\x89PNG\r\n/, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^GIF8[79]a/, "image/gif"],
  [/^RIFF.{4}WEBP/s, "image/webp"],
  [/^(II\*\0|MM\0\*)/, "image/tiff"],
  [/^BM.{4}\0{4}/s, "image/bmp"],
] as const;

const REFUSED = [
  [/^\xd0\xcf.\xe0\xa1\xb1/, "is an old .doc or .xls file, or has a password. Save it as a plain .docx or .xlsx."],
  [/^\{\\rtf/, "is RTF. Save it as .docx or PDF."],
  [/^PK/, "is an archive, a cut-off file, or a format such as .pptx or .odt. Unpack it, or save it as PDF."],
  [/^.{4}ftyp(hei|mif|avif)/s, "is a HEIC or AVIF picture. Save it as JPEG or PNG."],
] as const;

/** By media type or extension. */
const NAMED: readonly (readonly [RegExp, Kind])[] = [
  [/^(text\/html|application\/xhtml|\.x?html?$)/, "html"],
  [/^(text\/csv|text\/tab-separated|\.[ct]sv$)/, "csv"],
  [/^(text\/(x-)?markdown|\.(md|markdown)$)/, "markdown"],
];

/** The bytes decide, then the media type, then the extension. Throws for what cannot be read. */
export function kindOf({ name, bytes, mediaType = "", charset = "" }: Source): Kind {
  if (bytes.length === 0) throw new InputError(`${name} is empty. Check what was meant to write it.`);
  const head = bytes.toString("latin1", 0, 4096);
  if (/(^|[\r\n])(\xef\xbb\xbf)?%PDF-\d/.test(head.slice(0, 1024))) return "pdf";
  if (pictureTypeOf(bytes)) return "picture";
  const controls = [...head].filter((character) => character < "\t").length;
  const isBinary = controls > head.length / 100 && !encodingOfMark(bytes) && !/^utf-?16/i.test(charset);
  if (isBinary && head.startsWith("PAR1")) return "parquet";
  if (head.startsWith("PK\x03\x04")) {
    // Either may hold the other, but an archive's own list of names comes last.
    const [word, excel] = [bytes.lastIndexOf("word/document"), bytes.lastIndexOf("xl/workbook.xml")];
    if (word !== excel) return word > excel ? "docx" : "xlsx";
  }
  const refusal = REFUSED.find(([start]) => start.test(head) && (isBinary || !head.startsWith("PK")))?.[1];
  if (refusal) throw new InputError(`${name} ${refusal}`);
  if (isBinary) throw new InputError(`${name} is of no known format. Save it as PDF, .docx, .xlsx, PNG or UTF-8 text.`);
  if (/^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b/i.test(head)) return "html";
  const named = (label: string): Kind | undefined => NAMED.find(([form]) => form.test(label.toLowerCase()))?.[1];
  return named(mediaType) ?? named(extname(name)) ?? "text";
}

export function pictureTypeOf(bytes: Buffer): string | undefined {
  return PICTURES.find(([start]) => start.test(bytes.toString("latin1", 0, 12)))?.[1];
}
