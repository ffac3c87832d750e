import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { access, constants, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError, LotsmanError } from "../../errors.ts";
import { causeOf } from "../system-error.ts";

const BUFFER_SIZE = 256 * 1024;

const unfinished = new Set<string>();
process.once("exit", () => {
  for (const path of unfinished) rmSync(path, { force: true });
});

/** A file in the making, beside its target. The target stays as it was until `commit` replaces it in one step. */
export interface Draft {
  write(content: string | Buffer): Promise<void>;
  /** What was written so far, line by line. */
  lines(): AsyncIterable<string>;
  commit(): Promise<void>;
  /** Harmless after `commit`, and when repeated. */
  discard(): Promise<void>;
}

export async function createDraft(path: string): Promise<Draft> {
  // Renaming onto a link would replace the link and leave the file that it names stale.
  const target = await realpath(path).catch(() => path);
  const temporary = join(dirname(target), `.lotsman-${randomUUID()}.tmp`);
  unfinished.add(temporary);
  const file = await modeToKeep(target)
    .then((mode) => open(temporary, "wx+", mode))
    .catch((error: unknown) => {
      unfinished.delete(temporary);
      throw new InputError(`Cannot write ${path}: ${causeOf(error)}`, { cause: error });
    });
  const fail = (error: unknown): never => {
    throw new LotsmanError(`Cannot write ${path}: ${causeOf(error)}`, { cause: error });
  };

  let pending: Buffer[] = [];
  let pendingSize = 0;
  let written = Promise.resolve();
  const flush = () => {
    const content = Buffer.concat(pending);
    pending = [];
    pendingSize = 0;
    written = written.then(() => file.writeFile(content).catch(fail));
    return written;
  };

  return {
    async write(content) {
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      pending.push(bytes);
      pendingSize += bytes.length;
      if (pendingSize >= BUFFER_SIZE) await flush();
    },
    async *lines() {
      await flush();
      let rest = "";
      for await (const chunk of file.createReadStream({ start: 0, encoding: "utf8" })) {
        const lines = `${rest}${chunk}`.split("\n");
        rest = lines.pop() ?? "";
        yield* lines;
      }
    },
    async commit() {
      await flush();
      await file.sync().catch(fail);
      await file.close();
      await rename(temporary, target).catch(fail);
      unfinished.delete(temporary);
    },
    async discard() {
      await file.close();
      await rm(temporary, { force: true });
      unfinished.delete(temporary);
    },
  };
}

/** The permissions of the file to be replaced, if there is one. Throws where it may not be replaced. */
async function modeToKeep(target: string): Promise<number | undefined> {
  const old = await stat(target).catch(() => null);
  if (!old) return undefined;
  if (!old.isFile()) throw new Error("it is a folder or a device. Name a file.");
  await access(target, constants.W_OK);
  return old.mode;
}
