import { isUtf8 } from "node:buffer";
import chardet from "chardet";
import iconv from "iconv-lite";
import { InputError } from "../../errors.ts";
import { MAX_WHOLE_SIZE } from "../limits.ts";
import { type Bytes, readWhole } from "./bytes.ts";
import type { Reading } from "./row.ts";

export interface TextChunk {
  text: string;
  /** The share of the input's bytes up to this chunk's end; null for a pipe. */
  progress: number | null;
}

/** Decoded input. Read either `chunks` or `whole`, once. */
export interface Text {
  head: string;
  chunks(): AsyncIterable<TextChunk>;
  whole(): Promise<string>;
}

export function decode(bytes: Bytes, chosenEncoding: string | undefined, { name, note }: Reading): Text {
  const encoding = chosenEncoding ?? encodingOf(bytes.head);
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(`Cannot read ${name} as "${encoding}". Pass --encoding with a name such as windows-1251.`);
  }
  if (!chosenEncoding && encoding !== "UTF-8") {
    note(`${name} was read as ${encoding}. If its text looks wrong, pass --encoding.`);
  }
  const checked = (text: string) => {
    if (text.includes("\uFFFD")) note(`${name} has characters that are lost in ${encoding} (�). Check --encoding.`);
    return text;
  };
  return {
    head: iconv.decode(bytes.head, encoding),
    whole: async () => checked(iconv.decode(await readWhole(bytes, MAX_WHOLE_SIZE), encoding)),
    async *chunks() {
      const decoder = iconv.getDecoder(encoding);
      let size = 0;
      for await (const chunk of bytes.chunks) {
        size += chunk.length;
        yield { text: checked(decoder.write(chunk)), progress: bytes.file && Math.min(1, size / bytes.file.size) };
      }
      yield { text: checked(decoder.end() ?? ""), progress: bytes.file && 1 };
    },
  };
}

/** chardet weighs letter frequencies, so English words sway it to Latin-1: it is shown only the words in doubt. */
export function encodingOf(head: Buffer): string {
  const wholeCharacters = head.subarray(0, head.findLastIndex((byte) => byte < 0x80) + 1);
  if (isUtf8(wholeCharacters)) return "UTF-8";
  const words = head.toString("latin1").split(/[^\w\x80-\xff]+/);
  return chardet.detect(Buffer.from(words.filter((word) => /\W/.test(word)).join(" "), "latin1")) ?? "UTF-8";
}
