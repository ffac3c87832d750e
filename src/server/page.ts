import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { packagePath } from "../package-path.ts";

/** The built page, by URL. It is read once, so no request's path ever meets the file system. */
export function pageFiles(): Map<string, { bytes: Buffer<ArrayBuffer>; type: string }> {
  const folder = packagePath("dist/page");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  return new Map(
    names.flatMap((name) => {
      const type = getMimeType(name);
      return type ? [[`/${name}`, { bytes: readFileSync(join(folder, name)), type }] as const] : [];
    }),
  );
}
