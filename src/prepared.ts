// What every command would otherwise work out anew as it starts. The build does so once, into dist/prepared.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "./package-path.ts";

const FOLDER = new URL("./prepared/", import.meta.url);
let isPreparing = false;

/** Undefined where the build has not made it, as when the source is run directly. */
export function readPrepared<Value>(name: string): Value | undefined {
  const file = new URL(`${name}.json`, FOLDER);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** `name` must hold a hash of any file that a user could change. */
export function prepared<Value>(name: string, make: () => Value): Value {
  const value = readPrepared<Value>(name) ?? make();
  if (isPreparing) writeFileSync(packagePath(`dist/prepared/${name}.json`), JSON.stringify(value));
  return value;
}

/** For the build: whatever is asked for from now on is kept. */
export function startPreparing(): void {
  mkdirSync(packagePath("dist/prepared"), { recursive: true });
  isPreparing = true;
}
