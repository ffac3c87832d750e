import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { EXAMPLES, lotsman } from "./command.ts";
import { jsonl, scratchFolder } from "./scratch.ts";

test("a workspace that learned with the local model keeps judging with it, and says when it is told otherwise", () => {
  const folder = scratchFolder();
  const env = { LOTSMAN_CACHE: process.env.LOTSMAN_CACHE ?? scratchFolder() };
  const run = (...args) => lotsman(folder, [...args, EXAMPLES, "--json"], { env }).json;
  expect(run("learn", "--embeddings", "local")).toMatchObject({ added: 60, embeddings: "local" });

  const local = run("judge");
  expect(local).toMatchObject({ embeddings: "local", judged: 60, notes: [] });
  expect(local.agreement.accuracy).toBeGreaterThan(local.agreement.majority.accuracy);

  const words = run("judge", "--embeddings", "words");
  expect(words.notes).toEqual([expect.stringContaining("refitted for words")]);
  expect(words.verdicts).not.toEqual(local.verdicts);
  expect(run("judge").verdicts).toEqual(local.verdicts);
});

test("the local reranker reads a language that words cannot, and scores a pair once", () => {
  const rows = ["Pharmacy", "Tyre shop"].map((name) => ({ query: "Apotheke", text: `${name}, open daily` }));
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...rows) });
  const env = { LOTSMAN_CACHE: process.env.LOTSMAN_CACHE ?? scratchFolder() };
  const run = () => lotsman(folder, ["judge", "pairs.jsonl", "--reranker", "local", "--json"], { env }).json.verdicts;
  const [pharmacy, tyres] = run();
  expect(pharmacy.expectedGrade).toBeGreaterThan(tyres.expectedGrade);
  expect(run()).toEqual([pharmacy, tyres]);
  const database = new Database(join(folder, ".lotsman/workspace.db"));
  expect(database.prepare("SELECT count(*) AS scores FROM vectors").get().scores).toBe(2);
});
