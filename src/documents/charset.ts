import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { encodingOf } from "../formats/read/text.ts";
import type { Source } from "./read.ts";

export interface Decoded {
  text: string;
  encoding: string;
  notes: string[];
  unread: string[];
}

const MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };
const SAMPLE_SIZE = 256_000;
const META = /<meta\s[^>]{0,200}?charset\s*=\s*["']?([\w-]+)/i;

/** By the given charset, the byte order mark, `<meta>`, or else a guess. Lines end in "\n". */
export async function decodeText({ name, bytes, charset }: Source, isHtml = false): Promise<Decoded> {
  const meta = isHtml ? META.exec(bytes.toString("latin1", 0, 8192))?.[1] : undefined;
  const declared = [charset, encodingOfMark(bytes), meta].find((each) => each && iconv.encodingExists(each));
  const encoding = declared ?? (isUtf8(bytes) ? "utf-8" : guess(bytes));
  const text = iconv.decode(bytes, encoding);
  const isGuess = !declared && !/^utf-8$/i.test(encoding);
  const notes = isGuess ? [`${name} was read as ${encoding}. If its text looks wrong, save it as UTF-8.`] : [];
  const unread = text.includes("\uFFFD") ? [`${name} has lost characters (�). Save it again as UTF-8.`] : [];
  return { text: text.replace(/\r\n?/g, "\n"), encoding, notes, unread };
}

export function encodingOfMark(bytes: Buffer): string | undefined {
  return Object.entries(MARKS).find(([mark]) => bytes.toString("hex", 0, 3).startsWith(mark))?.[1];
}

/** The detection is shown the text from the first line in doubt. It leaves out whatever follows the last ASCII byte. */
function guess(bytes: Buffer): string {
  const inDoubt = bytes.findIndex((byte) => byte > 0x7f);
  const start = bytes.lastIndexOf("\n", inDoubt) + 1;
  return encodingOf(Buffer.concat([bytes.subarray(start, start + SAMPLE_SIZE), Buffer.from("\n")]));
}

/** The table readers' messages advise flags that these commands do not have. */
export function withoutFlags(message: string): string {
  return message.replace(/(pass|check) --encoding[^.]*/i, "save it as UTF-8").replace(/, or pass --format[^.]*/, "");
}
