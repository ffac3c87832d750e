import { mkdir, readFile, realpath, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { cachePath } from "./cache.ts";
import { sha256Of, sha256OfJson } from "./hash.ts";

/** A file's SHA-256, remembered for as long as the file's size and times stay the same. */
export async function fingerprintOf(path: string): Promise<string> {
  const { size, mtimeMs, ctimeMs } = await stat(path);
  const note = cachePath("hashes", sha256OfJson([await realpath(path), size, mtimeMs, ctimeMs]));
  const remembered = await readFile(note, "utf8").catch(() => "");
  if (remembered.length === 64) return remembered;

  const hash = await sha256Of(path);
  try {
    await mkdir(dirname(note), { recursive: true });
    await writeFile(note, hash);
  } catch {
    // With a read-only cache, the file is hashed on every open.
  }
  return hash;
}
