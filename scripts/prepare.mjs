// Fills dist/prepared, with the code that was just compiled.
import { copyFileSync } from "node:fs";
import { shippedRouter } from "../dist/agent/router/router.js";
import { readVocabulary } from "../dist/judge/parse/vocabulary/files.js";
import { Vocabulary } from "../dist/judge/parse/vocabulary/vocabulary.js";
import { prepared, startPreparing } from "../dist/prepared.js";
import { isInDictionary } from "../dist/text/dictionary.js";
import { wordsOf } from "../dist/text/words.js";

startPreparing();
const { words } = new Vocabulary(readVocabulary());
prepared("words", () => [...words].map(({ text, stem, sound }) => [text, stem, sound]));
wordsOf("word слово").forEach(isInDictionary);
shippedRouter();
for (const name of ["dictionary-en", "dictionary-ru"])
  copyFileSync(new URL("license", import.meta.resolve(name)), `dist/prepared/${name}.licence.txt`);
