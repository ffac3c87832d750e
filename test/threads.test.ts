import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { judge, learn } from "../src/index.ts";
import { EXAMPLES } from "./command.ts";
import { jsonl, scratchFolder } from "./scratch.ts";
import { shops } from "./server.ts";

test("a long file, which threads share, gets the verdicts that one thread gives, in order", async () => {
  const pairs = shops(7000).with(6500, { id: "no query", name: "Shop" });
  const folder = scratchFolder({ "pairs.jsonl": jsonl(...pairs) });
  const [workspace, out] = [join(folder, "workspace"), join(folder, "out.jsonl")];
  await learn([EXAMPLES], { workspace });
  expect(await judge(join(folder, "pairs.jsonl"), { workspace, out })).toMatchObject({ judged: 6999, unreadable: 1 });
  const shared = readFileSync(out, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(shared.map(({ id }) => id)).toEqual(pairs.map(({ id }) => id));
  expect(shared.slice(-400)).toMatchObject((await judge(pairs.slice(-400), { workspace })).verdicts);
});
