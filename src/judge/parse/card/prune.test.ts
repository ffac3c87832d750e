import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTokens } from "../../../text/tokens.ts";
import { pairOf, reader } from "../../judge.fixture.ts";
import { linesOf } from "./lines.ts";
import { pruneCard } from "./prune.ts";

const chatter = Array.from({ length: 60 }, (_, at) => `${at + 1}. Хвалят официанта и быструю подачу`);

async function pruned(query, card, budget, embedder = reader.embedder) {
  return (await pruneCard(await reader.read(pairOf(query, card)), embedder, budget)).map(({ text }) => text);
}

test("every summary stays, and a line for each word of the query, even with no budget", async () => {
  const card = {
    name: "Груша; Grusha",
    prices: "Кухня | борщ | хинкали",
    reviews: ["Отзывы добрые", ...chatter, "61. Есть веранда"].join(" | "),
  };
  expect(await pruned("хинкали с верандой", card, 0)).toEqual([
    "Груша",
    "Кухня",
    "хинкали",
    "Отзывы добрые",
    "Есть веранда",
  ]);
});

test("what is left of the budget is filled, and not passed", async () => {
  const lines = await pruned("кафе", { reviews: chatter.join("\n") }, 50);
  const tokens = lines.reduce((sum, line) => sum + estimateTokens(line), 0);
  expect(tokens).toBeLessThanOrEqual(50);
  expect(tokens).toBeGreaterThan(38);
});

test("the embedder chooses among the lines that share no word with the query", async () => {
  const likeQuery = {
    id: "test",
    embed: (texts) => reader.embedder.embed(texts.map((text) => (text === "beer" ? "ale" : text))),
  };
  expect(await pruned("ale", { prices: "Menu | soup | beer | cake" }, 4, likeQuery)).toEqual(["Menu", "beer"]);
});

test("splitting a long text loses no word", () => {
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^[a-z]{1,30}\.?$/), { minLength: 1, maxLength: 300, size: "max" }),
      (words) => {
        const lines = linesOf(pairOf("", { other: words.join(" ") }).card);
        expect(lines.map(({ text }) => text).join(" ")).toBe(words.join(" "));
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});
