import { Readable } from "node:stream";
import iconv from "iconv-lite";
import { decode } from "../formats/read/text.ts";
import type { Source } from "./read.ts";

export interface Decoded {
  text: string;
  notes: string[];
  unread: string[];
}

const MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };
const META = /<meta\s[^>]{0,200}?charset\s*=\s*["']?([\w-]+)/i;

/** By the given charset, the byte order mark, `<meta>`, or else a guess. Lines end in "\n". */
export async function decodeText({ name, bytes, charset }: Source, isHtml = false): Promise<Decoded> {
  const meta = isHtml ? META.exec(bytes.toString("latin1", 0, 8192))?.[1] : undefined;
  const declared = [charset, encodingOfMark(bytes), meta].find((each) => each && iconv.encodingExists(each));
  const notes: string[] = [];
  const note = (sentence: string): number => notes.push(withoutFlags(sentence));
  // The guess leaves out whatever follows the last ASCII byte, so it is given one.
  const head = declared ? bytes : Buffer.concat([bytes, Buffer.from("\n")]);
  const input = { name, file: null, head, chunks: Readable.from([]), close: (): void => {} };
  const text = decode(input, declared, { name, note, isKnownColumn: () => false }).head;
  const unread = text.includes("\uFFFD") ? [`${name} has lost characters (�). Save it again as UTF-8.`] : [];
  return { text: text.replace(/\r\n?/g, "\n"), notes, unread };
}

export function encodingOfMark(bytes: Buffer): string | undefined {
  return Object.entries(MARKS).find(([mark]) => bytes.toString("hex", 0, 3).startsWith(mark))?.[1];
}

/** The table readers' messages advise flags that these commands do not have. */
export function withoutFlags(message: string): string {
  return message.replace(/(pass|check) --encoding[^.]*/i, "save it as UTF-8").replace(/, or pass --format[^.]*/, "");
}
