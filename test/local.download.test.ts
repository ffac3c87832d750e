import { expect, test } from "vitest";
import { EXAMPLES, lotsman } from "./command.ts";
import { scratchFolder } from "./scratch.ts";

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
