import { isAscii } from "node:buffer";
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
  // A plain ASCII start says nothing about the rest, and chardet would call it Latin-1.
  const encoding: string = chosenEncoding ?? (isAscii(bytes.head) ? null : chardet.detect(bytes.head)) ?? "UTF-8";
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
