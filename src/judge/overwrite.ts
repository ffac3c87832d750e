import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../errors.ts";
import type { ModelOptions } from "./model-options.ts";
import type { PairSource } from "./pairs/open.ts";

/** No output may replace an input, whose unreadable rows or paid replies it would not hold, nor the other output. */
export function refuseToOverwrite(sources: readonly PairSource[], options: ModelOptions & { out?: string }): void {
  const { out, batchOut, batchIn = [], model, search, instructions } = options;
  const isFile = (name: unknown): name is string => typeof name === "string" && name !== "-";
  const placeOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));
  const recordings = [model, search].filter(isFile).flatMap((name) => /^recorded:(.+)/.exec(name)?.[1] ?? []);
  const taken = [...sources, ...[batchIn].flat(), ...recordings, instructions].filter(isFile).map(placeOf);
  if (batchOut === "-") throw new InputError("A batch may take several files. Give --batch-out a file's name.");
  for (const [flag, path] of Object.entries({ "--out": out, "--batch-out": batchOut })) {
    if (!isFile(path)) continue;
    const role = path === sources[0] ? "is the file being judged" : "is a file that this command also uses";
    if (taken.includes(placeOf(path))) throw new InputError(`${path} ${role}. Give ${flag} another name.`);
    taken.push(placeOf(path));
  }
}
