import { expect, test } from "vitest";
import { seeded } from "../../metrics/random.ts";
import { judgeWith, labelled, pairOf, vocabulary } from "../judge.fixture.ts";
import { Memory } from "./memory.ts";

test("the index recalls nearly all that the exact search does, with the same likenesses", async () => {
  const [random, words] = [seeded("index"), vocabulary.headwords.map(({ text }) => text)];
  const word = (among) => words[Math.floor(among * random() ** 2)];
  const query = () => Array.from({ length: 1 + Math.floor(4 * random()) }, () => word(300)).join(" ");
  const card = (id) => ({ id: `${id}`, name: word(200), rubric: word(20) });
  const { reader, memory } = await judgeWith(
    Array.from({ length: 2000 }, (_, id) => labelled(query(), card(id), id % 2)),
  );
  const indexed = Memory.of(memory.examples, { isExact: false });
  let [found, wanted] = [0, 0];
  for (let probe = 0; probe < 100; probe++) {
    const reading = await reader.read(pairOf(query(), card("new")));
    const likenesses = new Map(indexed.recall(reading).map(({ example, queryLikeness }) => [example, queryLikeness]));
    for (const { example, queryLikeness } of memory.recall(reading).filter((one) => one.queryLikeness > 0.1)) {
      wanted++;
      found += Number(Math.abs(likenesses.get(example) - queryLikeness) < 1e-5);
    }
  }
  expect([wanted > 1000, found / wanted > 0.95]).toEqual([true, true]);
});
