import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test, vi } from "vitest";
import { EXAMPLES, start } from "./command.ts";
import { inProcess } from "./in-process.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { shops } from "./server.ts";

const ROWS = readFileSync(EXAMPLES, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const labelledShops = (count) => shops(count).map((shop, at) => ({ ...shop, query: `gift ${at}`, label: at % 2 }));

function opened(files) {
  const folder = scratchFolder(files);
  return { folder, run: (...args) => inProcess(folder, args) };
}

test.each([
  ["a small memory", 0],
  ["one whose new labels are laid over a snapshot", 600],
])("after forget, the verdicts of %s equal those from before the batch", async (_, more) => {
  const flipped = ROWS.slice(35, 45).map((row) => ({ ...row, label: row.label === 1 ? 0 : 1 }));
  const { run } = opened({
    "good.jsonl": jsonl(...ROWS.slice(0, 40), ...labelledShops(more)),
    "bad.jsonl": jsonl(...flipped),
  });
  const verdicts = async () => (await run("judge", EXAMPLES, "--out", "-")).stdout;
  await run("learn", "good.jsonl");
  const before = await verdicts();
  const { batch } = (await run("learn", "bad.jsonl", "--json")).json;
  expect(await verdicts()).not.toBe(before);

  expect((await run("forget", batch, "--json")).json).toMatchObject({ labels: 10, removed: 5, relabelled: 5 });
  expect(await verdicts()).toBe(before);
  expect((await run("forget", batch)).stderr).toContain("was taken back already");
  expect((await run("labels", "--json")).json.batches[1]).toMatchObject({ batch, source: "bad.jsonl", forgotten: 10 });
  expect((await run("forget", batch, "--undo", "--json")).json).toMatchObject({ added: 5, memory: 45 + more });
});

test("a pair's history lists each label, and the export says how the current one was decided", async () => {
  const pair = { query: "tea", id: "t", name: "Leaf" };
  const { run } = opened({ "bulk.jsonl": jsonl({ ...pair, label: 0 }), "checked.jsonl": jsonl({ ...pair, label: 1 }) });
  await run("learn", "bulk.jsonl");
  await run("learn", "checked.jsonl", "--trusted", "--rater-name", "anna");
  expect((await run("learn", "bulk.jsonl")).stdout).toContain("1 held back by a trusted label");
  const [{ label, history }] = (await run("labels", "tea", "t", "--json")).json.pairs;
  expect([label, ...history.map((one) => `${one.batch} ${one.label} ${one.rater}`)]).toEqual([
    1,
    "b1 0 null",
    "b2 1 anna",
    "b3 0 null",
  ]);
  const exported = async () => JSON.parse((await run("labels", "export", "-")).stdout);
  expect(await exported()).toMatchObject({ ...pair, label: 1, label_trusted: true, label_decided_by: "one label" });
  await run("forget", "--rater", "anna");
  expect(await exported()).toMatchObject({ label: 0, label_source: "bulk.jsonl, line 1" });
});

test("an export is learned in another workspace as the same pairs and labels", async () => {
  const [one, other] = [opened(), opened()];
  await one.run("learn", EXAMPLES);
  await one.run("labels", "export", join(other.folder, "labels.csv"));
  expect((await other.run("learn", "labels.csv", "--json")).json).toMatchObject({ added: 60, raters: 0 });
  expect((await other.run("learn", EXAMPLES, "--json")).json).toMatchObject({ unchanged: 60, memory: 60 });
});

test("a first batch on the wrong scale is taken back, and cannot return over another scale", async () => {
  const rows = (...labels) => jsonl(...labels.map((label, id) => ({ query: "tea", id, name: `Shop ${id}`, label })));
  const { run } = opened({ "graded.jsonl": rows(0, 1, 2, 3), "binary.jsonl": rows(0, 1) });
  await run("learn", "binary.jsonl");
  await run("forget", "last");
  expect((await run("learn", "graded.jsonl", "--json")).json.scale).toEqual([0, 1, 2, 3]);
  expect(await run("forget", "b1", "--undo")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("on the scale 0,0.1,1"),
  });
});

test("a full disk and a kill -9 during learn leave no half batch", async () => {
  const { run, folder } = opened({ "many.jsonl": jsonl(...labelledShops(5000)) });
  await run("learn", EXAMPLES);
  const sizes = async () => (await run("labels", "--json")).json.batches.map(({ labels }) => labels);
  const full = await start(folder, ["learn", "many.jsonl"], { shell: "ulimit -f 1000" });
  expect([full.status, await sizes()]).toEqual([1, [60]]);
  expect(full.stderr).toMatch(/^error: Cannot write to the workspace .* disk is full[^\n]*\n$/);

  const [killed, database] = [
    start(folder, ["learn", "many.jsonl"]),
    new Database(join(folder, ".lotsman/workspace.db")),
  ];
  const isWriting = () => {
    try {
      database.exec("BEGIN IMMEDIATE; ROLLBACK");
      return false;
    } catch {
      return true;
    }
  };
  database.exec("PRAGMA busy_timeout = 0");
  await vi.waitUntil(isWriting, { timeout: 50_000, interval: 5 });
  killed.child.kill("SIGKILL");
  await killed;
  database.close();
  expect([[60], [60, 5000]]).toContainEqual(await sizes());
});

test("a damaged page is named as the cause by every command that meets it", async () => {
  const { run, folder } = opened();
  await run("learn", EXAMPLES);
  const path = join(folder, ".lotsman/workspace.db");
  const database = new Database(path);
  const { rootpage } = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'examples'").get();
  database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  database.close();
  const file = openSync(path, "r+");
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, (rootpage - 1) * 4096);
  closeSync(file);
  for (const args of [["doctor"], ["labels"], ["learn", EXAMPLES], ["forget", "b1"]]) {
    const { status, stdout, stderr } = await run(...args);
    expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/workspace\.db is damaged/)]);
  }
});

test("an export brings its trust and no forgotten label, and adds no vote where it came from", async () => {
  const row = (label, rater) => ({ query: "tea", id: "t", name: "Leaf", label, rater });
  const [one, other] = [
    opened({ "a.jsonl": jsonl(row(0, "a"), row(0, "b")), "b.jsonl": jsonl(row(1, "c")) }),
    opened(),
  ];
  await one.run("learn", "a.jsonl");
  await one.run("learn", "b.jsonl", "--trusted");
  await one.run("forget", "b1");
  await one.run("labels", "export", "labels.csv");
  expect((await one.run("learn", "labels.csv", "--json")).json).toMatchObject({ unchanged: 1, labels: 0, batch: null });
  await one.run("labels", "export", join(other.folder, "history.csv"), "--history");
  await other.run("learn", "history.csv");
  expect((await other.run("labels", "tea", "--json")).json.pairs).toMatchObject([
    { label: 1, trusted: true, history: [{}] },
  ]);
});

test("a label that was replaced before the scale was narrowed does not block the history", async () => {
  const row = (label) => jsonl({ query: "tea", id: "t", name: "Leaf", label });
  const { run } = opened({ "a.jsonl": row(0.1), "b.jsonl": row(1) });
  await run("learn", "a.jsonl");
  await run("learn", "b.jsonl", "--scale", "binary");
  expect((await run("labels", "tea", "--json")).json.pairs[0].history).toHaveLength(2);
});
