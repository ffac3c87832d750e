// Fills dist/prepared for the build.
import { copyFileSync } from "node:fs";
import { shippedRouter } from "../src/agent/router/router.ts";
import { readVocabulary } from "../src/judge/parse/vocabulary/files.ts";
import { Vocabulary } from "../src/judge/parse/vocabulary/vocabulary.ts";
import { startPreparing } from "../src/prepared.ts";
import { isInDictionary } from "../src/text/dictionary.ts";
import { wordsOf } from "../src/text/words.ts";

startPreparing();
new Vocabulary(readVocabulary());
wordsOf("word слово").forEach(isInDictionary);
shippedRouter();
for (const name of ["dictionary-en", "dictionary-ru"])
  copyFileSync(new URL("license", import.meta.resolve(name)), `dist/prepared/${name}.licence.txt`);
