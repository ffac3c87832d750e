import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { getMimeType } from "hono/utils/mime";

/** The built page, by URL. It is read once, so no request's path ever meets the file system. */
export function pageFiles(): Map<string, { bytes: Buffer<ArrayBuffer>; type: string }> {
  const folder = new URL("../page/", import.meta.url);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll(sep, "/"));
  return new Map(
    names.flatMap((name) => {
      const type = getMimeType(name);
      return type ? [[`/${name}`, { bytes: readFileSync(new URL(name, folder)), type }] as const] : [];
    }),
  );
}
