import { statSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/scratch.ts";
import { BatchWriter } from "./batch-out.ts";

const modelOf = () => ({ batchBody: ({ prompt }) => ({ prompt }) });

async function written(limits, models) {
  const writer = new BatchWriter(join(scratchFolder(), "calls.jsonl"), limits);
  await Promise.all(models.map((model, at) => writer.add(`key${at}`, model, { prompt: "я".repeat(100) })));
  return writer.commit();
}

test("a batch is split at the most requests, and by model", async () => {
  const [first, second] = [modelOf(), modelOf()];
  const files = await written({ requests: 2, bytes: 1e6 }, [first, second, first, first]);
  expect(files.map(({ path, requests }) => `${basename(path)} ${requests}`)).toEqual([
    "calls.jsonl 2",
    "calls-2.jsonl 1",
    "calls-3.jsonl 1",
  ]);
});

test("a batch is split before the most bytes", async () => {
  const files = await written({ requests: 100, bytes: 700 }, Array(5).fill(modelOf()));
  expect(files.map(({ requests }) => requests)).toEqual([2, 2, 1]);
  expect(statSync(files[0].path).size).toBeLessThanOrEqual(700);
});
