import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./scratch.ts";

test("the import check passes an import from a row below, and names one from above", () => {
  const root = scratchFolder();
  mkdirSync(join(root, "workspace"));
  writeFileSync(join(root, "workspace/a.ts"), 'import "../text/words.ts";\nawait import("../judge/run.ts");');
  const { status, stderr } = spawnSync(process.execPath, ["--import", "tsx", "scripts/check-imports.ts", root], {
    encoding: "utf8",
  });
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining('"workspace" may not import "judge"')]);
});
