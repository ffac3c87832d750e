import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { z } from "zod";
import { InputError, messageOf } from "../../errors.ts";

/** Reads one of a model's JSON files; `undefined` if the model has no such file. */
export async function readJsonFile<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause).replace(/\s+/g, " ") : messageOf(cause);
    throw new InputError(`Could not read ${path}: ${reason}. Get a fresh copy of the model.`, { cause });
  }
}
