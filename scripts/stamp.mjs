// Tells whether dist/ was made from the sources as they are now.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "dist/.sources";
const within = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  );
const sources = [
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts/build.mjs",
  "scripts/prepare.ts",
  "scripts/write-types.mjs",
  ...within("vocabulary"),
  ...within("agents/router"),
  ...within("src"),
  ...within("web"),
];
const sum = createHash("sha256");
for (const path of sources.sort())
  if (existsSync(path) && !/\.(test|fixture)\.ts$/.test(path)) sum.update(path).update(readFileSync(path));
const hash = sum.digest("hex");

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash;
export const markBuilt = () => writeFileSync(STAMP, hash);
