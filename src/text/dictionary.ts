import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { groupBy } from "../group-by.ts";
import { prepared } from "../prepared.ts";
import { memoise } from "./memoise.ts";
import { fold, type Word, wordsOf } from "./words.ts";

const SHELF_LETTERS = 3;

/** Whether a spelling dictionary of Russian or English has some form of the word. The first question loads it. */
export const isInDictionary = memoise(({ stem }: Word): boolean => {
  const shelf =
    shelvesOf(/[а-я]/.test(stem) ? "dictionary-ru" : "dictionary-en")
      .get(stem.slice(0, SHELF_LETTERS))
      ?.split(" ") ?? [];
  const start = stem.slice(0, -1);
  return shelf.some((entry) => entry.startsWith(start) && wordsOf(entry)[0]?.stem === stem);
}, 20_000);

/** Hunspell's word list, by first letters. The stemmer stands in for its affix rules, which take seconds to load. */
const shelvesOf = memoise((name: string) => new Map(prepared(name, () => shelve(name))), 2);

function shelve(name: string): [letters: string, words: string][] {
  const list = readFileSync(join(dirname(createRequire(import.meta.url).resolve(name)), "index.dic"), "utf8");
  const shelves = groupBy(fold(list).match(/^[a-zа-я]+/gm) ?? [], (entry) => entry.slice(0, SHELF_LETTERS));
  return Array.from(shelves, ([letters, words]) => [letters, words.join(" ")]);
}
