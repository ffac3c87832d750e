import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { MIGRATIONS, migrate } from "./migrations.ts";
import { Workspace } from "./workspace.ts";

function savedWorkspace() {
  const folder = scratchFolder();
  const workspace = new Workspace(folder);
  workspace.saveSetting("kept", [1]);
  workspace.close();
  const path = join(folder, "workspace.db");
  return { folder, path, database: new Database(path) };
}
const first = (database, sql) => database.prepare(sql).raw().get()[0];

test("an older workspace takes only the migrations that it lacks, and keeps its data", () => {
  const { database, path } = savedWorkspace();
  migrate(database, path, [...MIGRATIONS, "ALTER TABLE settings ADD COLUMN note TEXT DEFAULT 'new'"]);
  expect(first(database, "PRAGMA user_version")).toBe(MIGRATIONS.length + 1);
  expect(first(database, "SELECT value || note FROM settings")).toBe("[1]new");
});

test("a migration that fails leaves the workspace as it was", () => {
  const { database, path, folder } = savedWorkspace();
  expect(() => migrate(database, path, [...MIGRATIONS, "DELETE FROM settings", "NOT SQL"])).toThrow();
  expect(new Workspace(folder).setting("kept")).toEqual([1]);
});

test("a newer format is refused by name, and the file is not touched", () => {
  const { database, path, folder } = savedWorkspace();
  database.exec("PRAGMA user_version = 99");
  const before = readFileSync(path);
  expect(() => new Workspace(folder)).toThrow(/workspace\.db has format 99, written by a newer Lotsman/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a file that is no database is named, with the mend", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "workspace.db"), "These are not the bytes of a database.");
  expect(() => new Workspace(folder)).toThrow(/workspace\.db is damaged.*LOTSMAN_HOME/);
});

test("format 3 keeps its examples and loses its fits, which are never trusted", () => {
  const folder = scratchFolder();
  const database = new Database(join(folder, "workspace.db"));
  migrate(database, folder, MIGRATIONS.slice(0, 3));
  database.exec(`INSERT INTO fits VALUES ('words, whole', 'print', '{}');
    INSERT INTO examples VALUES (5, '{"query":"tea"}', '1', 'old', '2026-01-01')`);
  const workspace = new Workspace(folder);
  expect(workspace.fit("words, whole", "print")).toBeUndefined();
  expect([...workspace.examples.all()]).toMatchObject([{ id: 5, source: "old" }]);

  // This connection is that of an older release, which was running before the migration. It must not bypass the history.
  const write = `INSERT OR REPLACE INTO examples VALUES (5, '{"query":"tea"}', '0', 'old', '2026-01-02')`;
  expect(() => database.exec(write)).toThrow("cannot store TEXT");
  expect(workspace.examples.get(5).label).toBe(1);
});
