import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { InputError } from "../../errors.ts";
import { STANDARD_STREAM } from "../format.ts";
import { causeOf } from "../system-error.ts";

/** Enough to tell the format, the encoding and the delimiter. */
const HEAD_SIZE = 64 * 1024;

export interface Bytes {
  name: string;
  /** Null for a pipe, which has no size and cannot be read twice. */
  file: { path: string; size: number } | null;
  head: Buffer;
  /** Everything, the head included. Can be read once. */
  chunks: AsyncIterable<Buffer>;
  close(): void;
}

export async function openBytes(path: string, name: string): Promise<Bytes> {
  const stream = path === STANDARD_STREAM ? process.stdin : createReadStream(path);
  const rest = chunksOf(stream, name);
  let head = Buffer.alloc(0);
  while (head.length < HEAD_SIZE) {
    const next = await rest.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* chunks() {
    yield head;
    yield* rest;
  }
  const stats = path === STANDARD_STREAM ? null : await stat(path);
  const file = stats?.isFile() ? { path, size: stats.size } : null;
  return { name, file, head, chunks: chunks(), close: () => stream.destroy() };
}

/** Refuses a file past the limit before reading it, and a pipe as soon as it passes the limit. */
export async function readWhole({ name, file, chunks }: Bytes, limit: number): Promise<Buffer> {
  const refusePast = (size: number) => {
    if (size <= limit) return;
    throw new InputError(
      `${name} is over ${limit / 1e6} MB, the limit for a format that is read whole. Save it as JSONL or CSV.`,
    );
  };
  refusePast(file?.size ?? 0);
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    refusePast(size);
    parts.push(chunk);
  }
  return Buffer.concat(parts);
}

async function* chunksOf(stream: Readable, name: string): AsyncGenerator<Buffer> {
  try {
    yield* stream;
  } catch (error) {
    throw new InputError(`Cannot read ${name}: ${causeOf(error)}`, { cause: error });
  }
}
