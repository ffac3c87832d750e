import { readFileSync } from "node:fs";
import { type Word, wordsOf } from "../src/text/words.ts";

/** The spelling dictionaries give proper names a capital, so their other entries are the everyday words. */
const stems = new Set(
  ["dictionary-en", "dictionary-ru"].flatMap((name) => {
    const list = readFileSync(new URL("index.dic", import.meta.resolve(name)), "utf8");
    return wordsOf((list.match(/^[a-zа-яё]+/gm) ?? []).join(" ")).map(({ stem }) => stem);
  }),
);

export function isEverydayWord({ stem, text }: Word): boolean {
  return stems.has(stem) || /^\d+$/.test(text);
}
