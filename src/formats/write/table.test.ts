import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { readSheet } from "read-excel-file/node";
import { beforeEach, expect, test } from "vitest";
import type { Cells } from "../cells.ts";
import { readTable } from "../read/table.ts";
import { createTable } from "./table.ts";

let folder: string;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "lotsman-"));
  return () => rm(folder, { recursive: true });
});

async function save(name: string, rows: Cells[], lastColumns?: string[]) {
  const path = join(folder, name);
  const table = await createTable(path, lastColumns);
  for (const row of rows) await table.write(row);
  return { path, notes: await table.commit() };
}

test("CSV has a byte-order mark, every late column, and no formulas", async () => {
  const { path } = await save("a.csv", [{ a: "=1+1", z: -5 }, { "@late": { b: 1 } }], ["z"]);
  expect(await readFile(path, "utf8")).toBe(`\uFEFFa,'@late,z\r\n'=1+1,,-5\r\n,"{""b"":1}",\r\n`);
});

test.each(["csv", "tsv", "jsonl", "json"])("any text comes back from %s as it was written", async (extension) => {
  const text = fc.string({ unit: fc.constantFrom(..."\"',;|\t\n =-я😀\u2028") });
  const property = fc.asyncProperty(fc.array(fc.record({ a: fc.constant("x"), b: text, c: text })), async (rows) => {
    fc.pre(rows.length > 0);
    const { path } = await save(`a.${extension}`, rows);
    const read = [];
    for await (const row of readTable(path, {}, { name: path, isKnownColumn: (name) => name === "b", note() {} })) {
      read.push("cells" in row ? row.cells : row);
    }
    expect(read).toEqual(rows);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("xlsx keeps formulas and long ids as text, and says when it cuts a cell", async () => {
  const row = { a: "=1+1", id: 146000520292, big: 2n ** 60n, n: -5, long: "x".repeat(40_000), control: "a\x01b" };
  const { path, notes } = await save("a.xlsx", [row]);
  expect((await readSheet(path))[1]).toEqual([
    "=1+1",
    "146000520292",
    "1152921504606846976",
    -5,
    "x".repeat(32_767),
    "ab",
  ]);
  expect(notes).toEqual([expect.stringContaining("1 cell was cut")]);
});

test.each(["a.jsonl", "a.csv", "a.xlsx"])(
  "an old %s stays whole until the commit, and after a discard",
  async (name) => {
    const path = join(folder, name);
    await writeFile(path, "old");
    const table = await createTable(path);
    await table.write({ a: "x".repeat(500_000) });
    expect(await readFile(path, "utf8")).toBe("old");
    await table.discard();
    expect([await readdir(folder), await readFile(path, "utf8")]).toEqual([[name], "old"]);
  },
);

test("a commit keeps a private file private and leaves nothing beside it", async () => {
  await writeFile(join(folder, "a.csv"), "old", { mode: 0o600 });
  const { path } = await save("a.csv", [{ a: 1 }]);
  expect([await readdir(folder), (await stat(path)).mode & 0o777]).toEqual([["a.csv"], 0o600]);
});

test.each([
  ["a.txt", ".jsonl"],
  ["absent/a.csv", "no such file or folder"],
  ["folder.csv", "it is a folder"],
])("%s is refused before any row is written", async (name, cause) => {
  await mkdir(join(folder, "folder.csv"));
  await expect(createTable(join(folder, name))).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(cause),
  });
});
