import { join } from "node:path";
import { z } from "zod";
import { readYaml } from "../../formats/yaml.ts";
import type { Features } from "../../learning/features.ts";
import { PhraseIndex } from "../../text/phrases.ts";
import { stemsOf, wordsOf } from "../../text/words.ts";
import { SHIPPED } from "../texts.ts";

export const CUES_FILE = join(SHIPPED, "router", "cues.yaml");
/** A pasted text says little about the task, and would drown the words that do. */
const MOST_WORDS = 120;

const COUNTED: Readonly<Record<string, RegExp>> = {
  numbers: /\d+(?:[.,:]\d+)*/g,
  commas: /[,;](?!\d)/g,
  money: /[$€£₽%]|\d\s?(?:k|к|р|руб|тыс|млн)/giu,
  quotes: /["«“`]/g,
  sentences: /[.?!](?=\s|$)/g,
  names: /(?<=[\p{Ll},] )\p{Lu}\p{L}+/gu,
  years: /\b20[2-9]\d\b/g,
};

let cues: PhraseIndex<string> | undefined;

/** The cues in a question, each with the list that it is from. */
export function cuesIn(question: string): { list: string; text: string }[] {
  cues ??= readCues();
  const words = wordsOf(question).slice(0, MOST_WORDS);
  return cues
    .findRuns(words)
    .map(({ meaning, words }) => ({ list: meaning, text: words.map(({ text }) => text).join(" ") }));
}

export function featuresOf(question: string): Features {
  const stems = wordsOf(question)
    .slice(0, MOST_WORDS)
    .map(({ stem }) => stem.replace(/\d+/g, "0"));
  const found = cuesIn(question);
  const features = new Map<string, number>([
    ["length", Math.log(1 + stems.length) - 2.5],
    [`first ${stems[0]}`, 1],
    ...Object.entries(COUNTED).map(
      ([name, pattern]) => [name, Math.log1p(Math.min(12, question.match(pattern)?.length ?? 0))] as const,
    ),
  ]);
  for (const stem of stems) features.set(`word ${stem}`, 2 / Math.sqrt(stems.length + 4));
  for (const { list } of found)
    features.set(`cue ${list}`, Math.log1p(found.filter((cue) => cue.list === list).length));
  return features;
}

function readCues(): PhraseIndex<string> {
  const index = new PhraseIndex<string>();
  for (const [list, phrases] of Object.entries(readYaml(CUES_FILE, z.record(z.string(), z.string())))) {
    for (const phrase of phrases.split(",")) index.add(stemsOf(wordsOf(phrase)), list);
  }
  return index;
}
