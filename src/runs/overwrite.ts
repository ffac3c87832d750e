import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../errors.ts";
import type { JudgeConfig } from "../judge/options.ts";
import type { JoinOptions } from "../pairs/join.ts";
import type { PairSource } from "../pairs/open.ts";

/** No output may replace an input, whose unreadable rows or paid replies it would not hold, nor the other output. */
export function refuseToOverwrite(
  sources: readonly PairSource[],
  options: JudgeConfig & JoinOptions & { out?: string },
): void {
  const { out, batchOut, batchIn = [], model, search, instructions, cards, queries } = options;
  const recordings = [model, search].filter(isFile).flatMap((name) => /^recorded:(.+)/.exec(name)?.[1] ?? []);
  const taken = [...sources, ...[batchIn].flat(), ...recordings, instructions, cards, queries]
    .filter(isFile)
    .map(placeOf);
  if (batchOut === "-") throw new InputError("A batch may take several files. Give --batch-out a file's name.");
  for (const [flag, path] of Object.entries({ "--out": out, "--batch-out": batchOut })) {
    if (!isFile(path)) continue;
    const role = path === sources[0] ? "is the file being judged" : "is a file that this command also uses";
    if (taken.includes(placeOf(path))) throw new InputError(`${path} ${role}. Give ${flag} another name.`);
    taken.push(placeOf(path));
  }
}

export function refuseSameFile(path: string, others: readonly unknown[]): void {
  if (isFile(path) && others.filter(isFile).map(placeOf).includes(placeOf(path))) {
    throw new InputError(`${path} is a file that this command also uses. Write to another name.`);
  }
}

function isFile(name: unknown): name is string {
  return typeof name === "string" && name !== "-";
}

/** A pipe has no real path. */
function placeOf(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? realpathSync(path) : resolve(path);
}
