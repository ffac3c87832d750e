import { readFileSync } from "node:fs";
import snowball from "snowball-stemmers";
import { expect, test } from "vitest";
import { seeded } from "../metrics/random.ts";
import { snowballStem } from "./russian-stem.ts";
import { fold } from "./words.ts";

test("it stems as Snowball's own port does, whatever the ending", () => {
  const [random, theirs] = [seeded("stems"), snowball.newStemmer("russian")];
  const words = fold(readFileSync("node_modules/dictionary-ru/index.dic", "utf8")).match(/^[а-я]+/gm);
  const any = () => words[Math.floor(random() * words.length)];
  const endings = ["", "ами", "ейший", "ившись", "ующего", "остью", "ются", "анные", "ла", "2", "ь"];
  const tried = Array.from({ length: 20_000 }, (_, at) =>
    at % 2
      ? any().slice(0, -(at % 3) || undefined) + endings[at % endings.length]
      : any().slice(0, at % 7) + any().slice(-1 - (at % 5)),
  );
  expect(tried.filter((word) => snowballStem(word) !== theirs.stem(word))).toEqual([]);
});
