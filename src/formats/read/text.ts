import { decoderOf } from "../decode.ts";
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

export function textOf(bytes: Bytes, encoding: string | undefined, reading: Reading): Text {
  const { notes, decode, stream, lossesIn } = decoderOf(bytes.head, encoding, reading);
  for (const note of notes) reading.note(note);
  const checked = (text: string) => {
    for (const loss of lossesIn(text)) reading.note(loss);
    return text;
  };
  return {
    head: decode(bytes.head),
    whole: async () => checked(decode(await readWhole(bytes, MAX_WHOLE_SIZE))),
    async *chunks() {
      const decoder = stream();
      let size = 0;
      for await (const chunk of bytes.chunks) {
        size += chunk.length;
        yield { text: checked(decoder.write(chunk)), progress: bytes.file && Math.min(1, size / bytes.file.size) };
      }
      yield { text: checked(decoder.end() ?? ""), progress: bytes.file && 1 };
    },
  };
}
