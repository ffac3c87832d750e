import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_ROW_SIZE } from "../limits.ts";
import { linesOf } from "./lines.ts";

async function split(chunks: string[]) {
  const lines = [];
  for await (const { text } of linesOf(chunks.map((text) => ({ text, progress: null })))) lines.push(text);
  return lines;
}

test("the lines are the same wherever the chunks end", async () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom("a", "\r", "\n"), maxLength: 4 }));
  const property = fc.asyncProperty(chunks, async (parts) => {
    expect(await split([...parts, "z"])).toEqual(`${parts.join("")}z`.split(/\r\n?|\n/));
  });
  await fc.assert(property, { seed: 1 });
});

test("a line past the limit is dropped, and the next is read", async () => {
  expect(await split(["a\n", "x".repeat(MAX_ROW_SIZE), "x", "x\nb"])).toEqual(["a", null, "b"]);
});
