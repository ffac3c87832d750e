import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

export function sha256OfJson(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}

export function sha256Of(path: string): Promise<string> {
  return digest(createHash("sha256"), path);
}

export async function gitBlobHashOf(path: string): Promise<string> {
  const { size } = await stat(path);
  return digest(createHash("sha1").update(`blob ${size}\0`), path);
}

async function digest(hash: Hash, path: string): Promise<string> {
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
