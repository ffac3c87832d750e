// What every command would otherwise work out anew as it starts. The build does so once, into dist/prepared.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { packagePath } from "./package-path.ts";

/** Beside this module, so that the source, which may have changed since the build, finds nothing there. */
let folder = fileURLToPath(new URL("./prepared", import.meta.url));
let isPreparing = false;

/** Undefined where the build has not made it, as when the source is run directly. */
function readPrepared<Value>(name: string): Value | undefined {
  const file = join(folder, `${name}.json`);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** `name` must hold a hash of any file that a user could change. */
export function prepared<Value>(name: string, make: () => Value): Value {
  const value = readPrepared<Value>(name) ?? make();
  if (isPreparing) writeFileSync(join(folder, `${name}.json`), JSON.stringify(value));
  return value;
}

/** For the source, when dist/ is known to be made from it. */
export function shareWithBuild(): void {
  folder = packagePath("dist/prepared");
}

/** For the build: whatever is asked for from now on is kept. */
export function startPreparing(): void {
  shareWithBuild();
  mkdirSync(folder, { recursive: true });
  isPreparing = true;
}
