// The yardstick for judging: parse a JSONL file and stem its words. With --remember, a word is stemmed only once.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import snowball from "snowball-stemmers";

const [path, remember] = process.argv.slice(2);
const stemmer = snowball.newStemmer("russian");
const stems = new Map();
for await (const line of createInterface({ input: createReadStream(path) })) {
  const text = Object.values(JSON.parse(line)).join(" ").toLowerCase();
  for (const word of text.match(/[\p{L}\p{N}]+/gu) ?? []) {
    if (!remember) stemmer.stem(word);
    else if (!stems.has(word)) stems.set(word, stemmer.stem(word));
  }
}
