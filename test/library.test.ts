import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import * as lotsman from "../src/index.ts";
import { scratchFolder } from "./scratch.ts";

const { judge, learn, InputError } = lotsman;

test("the library exports only what it has promised to keep", () => {
  expect(Object.keys(lotsman).sort()).toEqual(["InputError", "LotsmanError", "judge", "learn"]);
});

test("rows in memory are learned and judged, and what is learned changes the verdict", async () => {
  const options = { workspace: scratchFolder() };
  const row = (name, label) => ({ query: "quiet spot", name, category: "Planetarium", label });
  const labelOf = async () => (await judge([row("Orion")], options)).verdicts[0].label;
  expect(await labelOf()).toBe(0);
  await learn([["Vega", "Lyra", "Sirius", "Altair", "Deneb"].map((name) => row(name, 1))], options);
  expect(await labelOf()).toBe(1);
});

test("rows given in place of a list of sources are refused with the right call", async () => {
  const attempt = learn([{ query: "a", name: "b", label: 1 }], { workspace: scratchFolder() });
  await expect(attempt).rejects.toThrow(InputError);
  await expect(attempt).rejects.toThrow("learn([rows])");
});

test("a workspace of format 1 opens whole", async () => {
  const workspace = scratchFolder();
  const database = new Database(join(workspace, "workspace.db"));
  database.exec(readFileSync("test/workspaces/format-1.sql", "utf8"));
  database.close();
  const row = { query: "aspirin", id: "p1", name: "Green Cross", rubric: "Pharmacy" };
  expect(await judge([row], { workspace, reuseLabels: true })).toMatchObject({
    memory: 2,
    scale: ["I", "C", "S", "E"],
    verdicts: [{ label: "S", reused: true }],
  });
});
