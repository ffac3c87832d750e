import { decoderOf, isEncoding } from "../formats/decode.ts";
import type { Source } from "./read.ts";

export interface Decoded {
  text: string;
  encoding: string;
  notes: string[];
  unread: string[];
}

/** Lines end in "\n". A server's charset that names no encoding, such as "none", declares nothing. */
export function decodeText({ name, bytes, charset }: Source): Decoded {
  const declared = charset && isEncoding(charset) ? charset : undefined;
  const { encoding, notes, decode, lossIn } = decoderOf(bytes, declared, { name, lacksFlags: true });
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  const loss = lossIn(text);
  return { text, encoding, notes, unread: loss ? [loss] : [] };
}
