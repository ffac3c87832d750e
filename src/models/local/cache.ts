import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { LotsmanError, messageOf } from "../../errors.ts";

/** Raise it whenever the conversion or the pins change, so that what an older release made is not reused. */
const format = "v1";
const abandonedAfterMs = 24 * 60 * 60 * 1000;

export function cachePath(...parts: string[]): string {
  const { LOTSMAN_CACHE, XDG_CACHE_HOME } = process.env;
  const root = LOTSMAN_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "lotsman");
  return join(root, "models", format, ...parts);
}

/** The cache's folder of this name. If it is missing, `fill` writes a draft, which appears whole or not at all. */
export async function cachedFolder(name: string, fill: (draft: string) => Promise<void>): Promise<string> {
  const folder = cachePath(name);
  if (existsSync(folder)) return folder;

  const draft = await startDraft();
  try {
    await fill(draft);
    await publish(draft, folder);
    return folder;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function startDraft(): Promise<string> {
  const draft = cachePath("drafts", randomUUID());
  await mkdir(draft, { recursive: true }).catch(unwritable);
  await removeAbandoned(dirname(draft));
  return draft;
}

async function publish(draft: string, folder: string): Promise<void> {
  await mkdir(dirname(folder), { recursive: true }).catch(unwritable);
  // If the folder is there now, another process finished first, and its copy is as good as ours.
  await rename(draft, folder).catch((cause) => existsSync(folder) || unwritable(cause));
}

/** A killed process leaves its draft behind, and that may be hundreds of megabytes. */
async function removeAbandoned(drafts: string): Promise<void> {
  const removals = (await readdir(drafts)).map(async (name) => {
    const draft = join(drafts, name);
    if (Date.now() - (await stat(draft)).mtimeMs > abandonedAfterMs) await rm(draft, { recursive: true });
  });
  await Promise.allSettled(removals);
}

export function unwritable(cause: unknown): never {
  throw new LotsmanError(
    `Could not write to the model cache: ${messageOf(cause)}. Set LOTSMAN_CACHE to a writable folder with free space.`,
    { cause },
  );
}
