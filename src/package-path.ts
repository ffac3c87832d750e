import { fileURLToPath } from "node:url";

/**
 * Where a file of this package is, as in `packagePath("agents/teacher/teacher.md")`.
 * The root is one folder up both from this file and from the chunk of dist/ that it is bundled into.
 */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
